apiVersion: apps/v1
kind: Deployment
metadata:
  name: slotlight
spec:
  # No `replicas`, or each apply would undo the autoscaler's choice.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    spec:
      # The Service would otherwise set SLOTLIGHT_PORT to tcp://..., which `serve` reads as its own option.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40 # the drain, then up to 25 s for requests in flight
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: slotlight}
      containers:
        - name: slotlight
          image: slotlight
          ports:
            - {name: http, containerPort: 8000}
          env:
            - name: SLOTLIGHT_API_KEY
              valueFrom:
                secretKeyRef: {name: slotlight, key: api-key}
            - name: SLOTLIGHT_WORKERS # one for each core of the CPU limit
              value: "0"
            - name: SLOTLIGHT_DRAIN_SECONDS # time for load balancers to stop sending
              value: "10"
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {cpu: "1", memory: 512Mi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6 # restarting a busy pod would only load the others more
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp # several workers keep their metrics and a copy of each bundle here
          emptyDir: {sizeLimit: 1Gi}
