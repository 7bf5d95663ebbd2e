apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
labels:
  - pairs:
      app.kubernetes.io/name: slotlight
    includeSelectors: true
images:
  - name: slotlight
    # No image is published: build one, push it, and name it here.
    newName: registry.example.com/slotlight
    newTag: 0.1.0
