# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Exact Viterbi and span probabilities for a linear-chain CRF over BIO tags.

Tag 0 is O; label n has B = 2n + 1 and I = 2n + 2. O and the B- tags are "open": any tag may come before them.
An I- tag may follow only its own B- or I- tag, whatever the table says. `transitions` is [K + 1, K + 1], from
row to column, and index K is the sentence's edge.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.math cimport INFINITY

import numpy as np

cdef extern from *:
    """
    /* The inner loops. Where the platform can choose at load time, each has copies for wider registers. */
    #if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
    #define ALSO_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
    #else
    #define ALSO_WIDE
    #endif

    ALSO_WIDE static void weigh_block(const float *source, const float *weights, Py_ssize_t rows, float *target) {
        float sums[80] = {0}; /* few enough to stay in registers */
        for (Py_ssize_t row = 0; row < rows; row++, weights += 80)
            for (int column = 0; column < 80; column++) sums[column] += source[row] * weights[column];
        memcpy(target, sums, sizeof sums);
    }

    ALSO_WIDE static double highest_of(const double *values, Py_ssize_t count) {
        double highest = values[0], lanes[16]; /* one running maximum alone would wait on itself */
        Py_ssize_t at = 0;
        for (int lane = 0; lane < 16; lane++) lanes[lane] = highest;
        for (; at + 16 <= count; at += 16)
            #pragma GCC unroll 1
            for (int lane = 0; lane < 16; lane++)
                lanes[lane] = values[at + lane] > lanes[lane] ? values[at + lane] : lanes[lane];
        for (; at < count; at++) highest = values[at] > highest ? values[at] : highest;
        for (int lane = 0; lane < 16; lane++) highest = lanes[lane] > highest ? lanes[lane] : highest;
        return highest;
    }

    ALSO_WIDE static void raise_to(double *target, double start, const double *scores, Py_ssize_t count) {
        for (Py_ssize_t at = 0; at < count; at++)
            target[at] = start + scores[at] > target[at] ? start + scores[at] : target[at];
    }

    /* exp(score - highest), as a series for a 1024th of it, squared ten times: unlike libm's, it vectorises.
       The relative error is below 1e-7 down to -80, and no result is below exp(-300), so no sum is zero. */
    ALSO_WIDE static void exp_below_highest(const float *scores, Py_ssize_t count, double *powers) {
        for (Py_ssize_t at = 0; at < count; at++) powers[at] = scores[at];
        double highest = highest_of(powers, count);
        for (Py_ssize_t at = 0; at < count; at++) powers[at] = powers[at] - highest > -300 ? powers[at] - highest : -300;
        for (Py_ssize_t at = 0; at < count; at++) {
            double x = powers[at] / 1024;
            double y = 1 + x * (1 + x * (1. / 2 + x * (1. / 6 + x * (1. / 24 + x * (1. / 120 + x * (1. / 720))))));
            for (int squaring = 0; squaring < 10; squaring++) y *= y;
            powers[at] = y;
        }
    }
    """
    void weigh_block(const float* source, const float* weights, Py_ssize_t rows, float* target) noexcept nogil
    void raise_to(double* target, double start, const double* scores, Py_ssize_t count) noexcept nogil
    double highest_of(const double* values, Py_ssize_t count) noexcept nogil
    void exp_below_highest(const float* scores, Py_ssize_t count, double* powers) noexcept nogil

cdef enum:
    BLOCK = 80

# Within this, rescaled sums stay inside the range of their types.
cdef double WIDEST_TRANSITIONS = 40
# No transition can make up for so small a share, and smaller ones would make slow, subnormal floats.
cdef double NEGLIGIBLE = 1e-26


cdef inline bint is_inside(Py_ssize_t tag) noexcept nogil:
    return tag > 0 and tag % 2 == 0


cdef inline Py_ssize_t open_tag(Py_ssize_t index) noexcept nogil:
    return 2 * index - 1 if index else 0


cdef inline Py_ssize_t inside_after(Py_ssize_t tag) noexcept nogil:
    """The one I- tag that may follow a B- or I- tag."""
    return tag + tag % 2


cdef inline Py_ssize_t arg_max(const double* values, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index
    cdef double highest = highest_of(values, count)
    for index in range(count):
        if values[index] == highest:
            return index
    return 0


cdef inline void narrow(const double* values, Py_ssize_t count, double scale, float* narrowed) noexcept nogil:
    """Values that sum to 1 once scaled, in single precision."""
    cdef Py_ssize_t index
    cdef double value
    for index in range(count):
        value = values[index] * scale
        narrowed[index] = <float> (value if value > NEGLIGIBLE else 0)


cdef double* allocate(Py_ssize_t count) except NULL:
    cdef double* memory = <double*> PyMem_Malloc(count * sizeof(double))
    if memory == NULL:
        raise MemoryError
    return memory


cdef aligned(values):
    """A copy that starts on a cache line, so that no wide load straddles two."""
    room = np.empty(values.nbytes + 64, np.uint8)
    copy = np.ndarray(values.shape, values.dtype, room, -room.ctypes.data % 64)
    copy[...] = values
    return copy


cdef class Moves:
    """Transition scores, at most 0, from sources (rows) to targets (columns)."""

    cdef Py_ssize_t sources, targets
    cdef const double[:, ::1] scores
    cdef const double[:, ::1] lead  # lead[p, q] is the most by which row q beats row p in any column
    # exp(scores), padded with zeros to whole blocks of columns, one block after another
    cdef const float[:, :, ::1] weights

    def __init__(self, scores):
        self.sources, self.targets = scores.shape
        self.scores = scores.copy()
        self.lead = np.stack([(scores - row).max(axis=1) for row in scores])
        padded = np.pad(np.exp(scores), [(0, 0), (0, BLOCK - 1 - (self.targets - 1) % BLOCK)]).astype(np.float32)
        self.weights = aligned(padded.reshape(self.sources, -1, BLOCK).transpose(1, 0, 2))

    cdef void maximise(self, const double* source, double* target) noexcept nogil:
        """Each target's best score. A source that trails the best by more than its lead cannot win, and is skipped."""
        cdef Py_ssize_t row, column, best = arg_max(source, self.sources)
        cdef const double* lead = &self.lead[best, 0]
        cdef double highest = source[best]
        for column in range(self.targets):
            target[column] = -INFINITY
        for row in range(self.sources):
            if source[row] + lead[row] >= highest:
                raise_to(target, source[row], &self.scores[row, 0], self.targets)

    cdef void add_up(self, const float* source, double* target) noexcept nogil:
        """Each target's weighted sum of the sources."""
        cdef Py_ssize_t block, column
        cdef float[BLOCK] sums
        for block in range(self.weights.shape[0]):
            weigh_block(source, &self.weights[block, 0, 0], self.sources, sums)
            for column in range(min(BLOCK, self.targets - block * BLOCK)):
                target[block * BLOCK + column] = sums[column]


cdef class Decoder:
    cdef Py_ssize_t tags, opens
    # Each is laid out as it is read. into[q, p] is the score from p to q; "onward" is from a tag to its I- tag.
    cdef const double[:, ::1] into
    cdef const double[::1] onward, onward_weight, first_weight, last_weight
    cdef Moves forward, backward

    def __init__(self, transitions):
        table = np.array(transitions, dtype=np.float64)
        if table.ndim != 2 or table.shape[0] != table.shape[1] or table.shape[0] % 2 or not table.size:
            raise ValueError("transitions must be square, with a row per BIO tag and one for the sentence's edge")
        if not np.ptp(table) <= WIDEST_TRANSITIONS:
            raise ValueError("transitions must be finite and within 40 of each other")
        table -= table.max()
        self.tags, self.opens = len(table) - 1, len(table) // 2
        onward = np.array([table[tag, inside_after(tag)] if tag else -np.inf for tag in range(self.tags)])
        self.into, self.onward, self.onward_weight = table.T.copy(), onward, np.exp(onward)
        self.first_weight, self.last_weight = np.exp(table[self.tags]), np.exp(table[:, self.tags])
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
        for start, probability in enumerate(self.weigh(emissions, spans)):
            spans[start] = <tuple> spans[start] + (probability,)
        return path, spans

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
            best[tag] = -INFINITY if is_inside(tag) else self.into[tag, tags] + emissions[0, tag]
        for step in range(1, length):
            before, now = best + (step - 1) * tags, best + step * tags
            self.forward.maximise(before, work)
            now[0] = work[0] + emissions[step, 0]
            for index in range(1, self.opens):
                tag = 2 * index
                now[tag - 1] = work[index] + emissions[step, tag - 1]
                now[tag] = emissions[step, tag] + max(
                    before[tag - 1] + self.onward[tag - 1], before[tag] + self.onward[tag]
                )
        # No back-pointers were stored: only those along the best path are ever needed.
        tag = tags
        for step in range(length - 1, -1, -1):
            first = tag - 1 if is_inside(tag) else 0
            count = 2 if is_inside(tag) else tags
            for index in range(count):
                work[index] = best[step * tags + first + index] + self.into[tag, first + index]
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
        cdef double* emitted = allocate(4 * size + length + 2 * tags)
        cdef double* alpha = emitted + size
        cdef double* beta = alpha + size
        cdef double* closing = beta + size
        cdef double* scale = closing + size
        cdef double* work = scale + length
        cdef double mass, total
        cdef list probabilities = []
        try:
            for step in range(length):
                exp_below_highest(&emissions[step, 0], tags, emitted + step * tags)
            self.sum_forward(emitted, alpha, scale, work, latest)
            self.sum_backward(emitted, beta, closing, work, earliest, length)
            for label, start, end in spans:
                tag = 2 * label + 1
                mass = alpha[start * tags + tag]
                for step in range(start + 1, end):
                    mass *= self.onward_weight[tag] * emitted[step * tags + 2 * label + 2] * scale[step]
                    tag = 2 * label + 2
                mass *= closing[(end - 1) * tags + tag]
                total = 0
                for tag in range((end - 1) * tags, end * tags):
                    total += alpha[tag] * beta[tag]
                probabilities.append(min(mass / total, 1.0))
        finally:
            PyMem_Free(emitted)
        return probabilities

    cdef void sum_forward(
        self, const double* emitted, double* alpha, double* scale, double* work, Py_ssize_t last
    ) noexcept nogil:
        """alpha[t] weighs the paths up to and including word t, multiplied by scale[t] so that it sums to 1."""
        cdef Py_ssize_t step, index, tag, tags = self.tags
        cdef const double* onward = &self.onward_weight[0]
        cdef float* narrowed = <float*> (work + tags)
        cdef double total, begin, inside
        for index in range(self.opens):
            work[index] = self.first_weight[open_tag(index)]
        for step in range(last + 1):
            total = alpha[0] = work[0] * emitted[0]
            for index in range(1, self.opens):
                tag = 2 * index
                inside = alpha[tag - 1 - tags] * onward[tag - 1] + alpha[tag - tags] * onward[tag] if step else 0
                begin, inside = work[index] * emitted[tag - 1], inside * emitted[tag]
                alpha[tag - 1], alpha[tag] = begin, inside
                total += begin + inside
            total = scale[step] = 1 / total
            for tag in range(tags):
                alpha[tag] *= total
            if step < last:
                narrow(alpha, tags, 1, narrowed)
                self.forward.add_up(narrowed, work)
                alpha, emitted = alpha + tags, emitted + tags

    cdef void sum_backward(
        self, const double* emitted, double* beta, double* closing, double* work,
        Py_ssize_t first, Py_ssize_t length,
    ) noexcept nogil:
        """beta[t] weighs the paths after word t; closing[t] only those on which no span continues."""
        cdef Py_ssize_t step, index, tag, here, after, tags = self.tags
        cdef const double* onward = &self.onward_weight[0]
        cdef float* narrowed = <float*> (work + tags)
        cdef double opening, inside, share, total
        here = (length - 1) * tags
        for tag in range(tags):
            beta[here + tag] = closing[here + tag] = self.last_weight[tag]
        for step in range(length - 2, first - 1, -1):
            here, after = step * tags, (step + 1) * tags
            opening = total = work[0] = emitted[after] * beta[after]
            for index in range(1, self.opens):
                tag = after + 2 * index
                work[index] = emitted[tag - 1] * beta[tag - 1]
                opening += work[index]
                total += work[index] + emitted[tag] * beta[tag]
            narrow(work, self.opens, 1 / opening, narrowed)
            self.backward.add_up(narrowed, closing + here)
            share, total = opening / total, 1 / total  # any scale will do that keeps the values in range
            beta[here] = closing[here] = closing[here] * share
            for index in range(1, self.opens):
                inside = emitted[after + 2 * index] * beta[after + 2 * index] * total
                for tag in range(2 * index - 1, 2 * index + 1):
                    closing[here + tag] *= share
                    beta[here + tag] = closing[here + tag] + onward[tag] * inside
