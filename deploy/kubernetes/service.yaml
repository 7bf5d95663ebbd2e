apiVersion: v1
kind: Service
metadata:
  name: slotlight
spec:
  ports:
    - {name: http, port: 8000, targetPort: http}
---
# Resolves to every pod, for Prometheus and for clients that balance their own requests.
apiVersion: v1
kind: Service
metadata:
  name: slotlight-pods
spec:
  clusterIP: None
  ports:
    - {name: http, port: 8000, targetPort: http}
