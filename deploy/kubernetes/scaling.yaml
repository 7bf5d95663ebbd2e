apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: slotlight
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: slotlight}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Queues, and with them the p99, grow quickly on a core that is busier than this.
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: slotlight
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: slotlight}
