# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Exact Viterbi and span probabilities for a linear-chain CRF over BIO tags.

Tag 0 is O; label n has B = 2n + 1 and I = 2n + 2. O and the B- tags are "open": any tag may come before them.
An I- tag may follow only its own B- or I- tag, whatever the table says. `transitions` is [K + 1, K + 1], from
row to column, and index K is the sentence's edge.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.math cimport INFINITY, exp, expf

import numpy as np

# Skipping unlikely tags leaves out at most this share of any sum over paths.
cdef double LOST_MASS = 5e-5
# Within these two, rescaled sums stay inside the range of a double.
cdef double WIDEST_TRANSITIONS = 100
cdef double WIDEST_EMISSIONS = 300


cdef inline bint is_inside(Py_ssize_t tag) noexcept nogil:
    return tag > 0 and tag % 2 == 0


cdef inline Py_ssize_t open_tag(Py_ssize_t index) noexcept nogil:
    return 2 * index - 1 if index else 0


cdef inline Py_ssize_t inside_after(Py_ssize_t tag) noexcept nogil:
    """The one I- tag that may follow a B- or I- tag."""
    return tag + tag % 2


cdef inline Py_ssize_t arg_max(const double* values, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index, best = 0
    cdef double highest = values[0]
    for index in range(1, count):
        if values[index] > highest:
            best, highest = index, values[index]
    return best


cdef double* allocate(Py_ssize_t count) except NULL:
    cdef double* memory = <double*> PyMem_Malloc(count * sizeof(double))
    if memory == NULL:
        raise MemoryError
    return memory


cdef class Moves:
    """Transition scores from sources (rows) to targets (columns), applied without the sources that cannot matter."""

    cdef Py_ssize_t sources, targets
    cdef const double[:, ::1] scores, weights
    # lead[p, q] is the most by which row q beats row p in any column; ratio is its exponential.
    cdef const double[:, ::1] lead, ratio

    def __init__(self, scores):
        self.sources, self.targets = scores.shape
        self.scores, self.weights = scores.copy(), np.exp(scores.copy())
        lead = np.stack([(scores - row).max(axis=1) for row in scores])
        self.lead, self.ratio = lead, np.exp(lead)

    cdef void maximise(self, const double* source, double* target) noexcept nogil:
        cdef Py_ssize_t row, column, best = arg_max(source, self.sources)
        cdef const double* scores
        cdef double score, start
        for column in range(self.targets):
            target[column] = -INFINITY
        for row in range(self.sources):
            start = source[row]
            if start + self.lead[best, row] >= source[best]:
                scores = &self.scores[row, 0]
                for column in range(self.targets):
                    score = start + scores[column]
                    target[column] = score if score > target[column] else target[column]

    cdef void add_up(self, const double* source, double* target, double tolerance) noexcept nogil:
        """Every target falls short of its true sum by at most the share `tolerance`."""
        cdef Py_ssize_t row, column, best = arg_max(source, self.sources)
        cdef const double* weights
        cdef double start, bound, allowance = tolerance * source[best]
        for column in range(self.targets):
            target[column] = 0
        for row in range(self.sources):
            start = source[row]
            bound = start * self.ratio[best, row]
            if 8 * bound <= allowance:  # no one row uses up what many smaller ones could share
                allowance -= bound
                continue
            weights = &self.weights[row, 0]
            for column in range(self.targets):
                target[column] += start * weights[column]


cdef class Decoder:
    cdef Py_ssize_t tags, opens
    cdef const double[:, ::1] scores, weights
    cdef Moves forward, backward

    def __init__(self, transitions):
        table = np.array(transitions, dtype=np.float64)
        if table.ndim != 2 or table.shape[0] != table.shape[1] or table.shape[0] % 2 or not table.size:
            raise ValueError("transitions must be square, with a row per BIO tag and one for the sentence's edge")
        if not np.ptp(table) <= WIDEST_TRANSITIONS:
            raise ValueError("transitions must be finite and within 100 of each other")
        table -= table.max()
        self.tags, self.opens = len(table) - 1, len(table) // 2
        self.scores, self.weights = table, np.exp(table)
        to_open = table[: self.tags, [open_tag(index) for index in range(self.opens)]]
        self.forward, self.backward = Moves(to_open), Moves(to_open.T)

    def decode(self, const float[:, ::1] emissions):
        """The best path through emissions [T, K], and its spans as (label, start, end, probability)."""
        self.check(emissions)
        cdef Py_ssize_t start, end, length = emissions.shape[0]
        cdef list path = self.viterbi(emissions), spans = []
        for start in range(length):
            if <Py_ssize_t> path[start] % 2:
                end = start + 1
                while end < length and is_inside(path[end]):
                    end += 1
                spans.append((<Py_ssize_t> path[start] // 2, start, end))
        return path, [(*span, p) for span, p in zip(spans, self.weigh(emissions, spans))]

    def span_probabilities(self, const float[:, ::1] emissions, spans):
        """For each (label, start, end), the probability of all the paths that hold exactly that span."""
        self.check(emissions)
        for label, start, end in spans:
            if not (0 <= label < self.opens - 1 and 0 <= start < end <= emissions.shape[0]):
                raise ValueError("a span lies outside the labels or the sentence")
        return self.weigh(emissions, list(spans))

    cdef int check(self, const float[:, ::1] emissions) except -1:
        if emissions.shape[0] == 0 or emissions.shape[1] != self.tags:
            raise ValueError(f"emissions must have at least one row, of {self.tags} tags")
        return 0

    cdef list viterbi(self, const float[:, ::1] emissions):
        cdef Py_ssize_t step, tag, index, first, count, length = emissions.shape[0], tags = self.tags
        cdef list path = [0] * length
        cdef double* best = allocate((length + 1) * tags)
        cdef double* work = best + length * tags
        cdef double* now
        cdef double* before
        for tag in range(tags):
            best[tag] = -INFINITY if is_inside(tag) else self.scores[tags, tag] + emissions[0, tag]
        for step in range(1, length):
            before, now = best + (step - 1) * tags, best + step * tags
            self.forward.maximise(before, work)
            now[0] = work[0] + emissions[step, 0]
            for index in range(1, self.opens):
                tag = 2 * index
                now[tag - 1] = work[index] + emissions[step, tag - 1]
                now[tag] = emissions[step, tag] + max(
                    before[tag - 1] + self.scores[tag - 1, tag], before[tag] + self.scores[tag, tag]
                )
        # No back-pointers were stored: only those along the best path are ever needed.
        tag = tags
        for step in range(length - 1, -1, -1):
            first = tag - 1 if is_inside(tag) else 0
            count = 2 if is_inside(tag) else tags
            for index in range(count):
                work[index] = best[step * tags + first + index] + self.scores[first + index, tag]
            tag = first + arg_max(work, count)
            path[step] = tag
        PyMem_Free(best)
        return path

    cdef list weigh(self, const float[:, ::1] emissions, list spans):
        if not spans:
            return []
        cdef Py_ssize_t label, start, end, step, tag, length = emissions.shape[0], tags = self.tags
        cdef Py_ssize_t earliest = length, latest = 0, size = length * tags
        for label, start, end in spans:
            earliest, latest = min(earliest, end - 1), max(latest, end - 1)
        cdef double* emitted = allocate(4 * size + length + tags)
        cdef double* alpha = emitted + size
        cdef double* beta = alpha + size
        cdef double* closing = beta + size
        cdef double* scale = closing + size
        cdef double* work = scale + length
        cdef double mass, total
        cdef list probabilities = []
        try:
            self.exponentiate(emissions, emitted)
            self.sum_forward(emitted, alpha, scale, work, latest, LOST_MASS / length)
            self.sum_backward(emitted, beta, closing, work, earliest, length, LOST_MASS / length)
            for label, start, end in spans:
                tag = 2 * label + 1
                mass = alpha[start * tags + tag]
                for step in range(start + 1, end):
                    mass *= self.weights[tag, 2 * label + 2] * emitted[step * tags + 2 * label + 2] * scale[step]
                    tag = 2 * label + 2
                mass *= closing[(end - 1) * tags + tag]
                total = 0
                for tag in range((end - 1) * tags, end * tags):
                    total += alpha[tag] * beta[tag]
                probabilities.append(min(mass / total, 1.0))
        finally:
            PyMem_Free(emitted)
        return probabilities

    cdef void exponentiate(self, const float[:, ::1] emissions, double* emitted) noexcept nogil:
        cdef Py_ssize_t step, tag
        cdef float highest, gap
        for step in range(emissions.shape[0]):
            highest = -INFINITY
            for tag in range(self.tags):
                highest = max(highest, emissions[step, tag])
            for tag in range(self.tags):
                gap = emissions[step, tag] - highest
                emitted[step * self.tags + tag] = expf(gap) if gap > -80 else exp(max(gap, -WIDEST_EMISSIONS))

    cdef void sum_forward(
        self, const double* emitted, double* alpha, double* scale, double* work, Py_ssize_t last, double tolerance
    ) noexcept nogil:
        """alpha[t] weighs the paths up to and including word t, multiplied by scale[t] so that it sums to 1."""
        cdef Py_ssize_t step, index, tag, tags = self.tags
        cdef double* now
        cdef double total
        for step in range(last + 1):
            now = alpha + step * tags
            if step:
                self.forward.add_up(now - tags, work, tolerance)
                now[0] = work[0]
                for index in range(1, self.opens):
                    tag = 2 * index
                    now[tag - 1] = work[index]
                    now[tag] = (
                        now[tag - 1 - tags] * self.weights[tag - 1, tag] + now[tag - tags] * self.weights[tag, tag]
                    )
            else:
                for tag in range(tags):
                    now[tag] = 0 if is_inside(tag) else self.weights[tags, tag]
            total = 0
            for tag in range(tags):
                now[tag] *= emitted[step * tags + tag]
                total += now[tag]
            total = scale[step] = 1 / total
            for tag in range(tags):
                now[tag] *= total

    cdef void sum_backward(
        self, const double* emitted, double* beta, double* closing, double* work,
        Py_ssize_t first, Py_ssize_t length, double tolerance,
    ) noexcept nogil:
        """beta[t] weighs the paths after word t; closing[t] only those on which no span continues."""
        cdef Py_ssize_t step, index, tag, inside, here, after, tags = self.tags
        cdef double total
        here = (length - 1) * tags
        for tag in range(tags):
            beta[here + tag] = closing[here + tag] = self.weights[tag, tags]
        for step in range(length - 2, first - 1, -1):
            here, after = step * tags, (step + 1) * tags
            for index in range(self.opens):
                work[index] = emitted[after + open_tag(index)] * beta[after + open_tag(index)]
            self.backward.add_up(work, closing + here, tolerance)
            total = beta[here] = closing[here]
            for tag in range(1, tags):
                inside = inside_after(tag)
                beta[here + tag] = (
                    closing[here + tag] + self.weights[tag, inside] * emitted[after + inside] * beta[after + inside]
                )
                total += beta[here + tag]
            total = 1 / total
            for tag in range(here, after):
                beta[tag] *= total
                closing[tag] *= total
