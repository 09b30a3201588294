# The other parts are the gateway's Deployment under another name and command.
apiVersion: v1
kind: List
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-gateway }
    spec:
      replicas: 2
      selector: { matchLabels: { app: hearth-gateway } }
      template:
        metadata: { labels: { app: hearth-gateway } }
        spec: &pod
          enableServiceLinks: false
          automountServiceAccountToken: false
          terminationGracePeriodSeconds: 60
          securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
          containers:
            - &container
              name: hearth
              image: hearth:0.1.0
              args: [serve, gateway]
              envFrom: [{ configMapRef: { name: hearth } }, { secretRef: { name: hearth } }]
              ports: [{ name: http, containerPort: 8080 }, { name: monitor, containerPort: 9090 }]
              startupProbe:
                { httpGet: { path: /live, port: monitor }, periodSeconds: 2, failureThreshold: 150 }
              livenessProbe: { httpGet: { path: /live, port: monitor }, timeoutSeconds: 10 }
              readinessProbe: { httpGet: { path: /ready, port: monitor }, timeoutSeconds: 6 }
              # Time for the cluster to stop sending it requests.
              lifecycle: { preStop: { exec: { command: [sleep, '5'] } } }
              resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 1536Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-gateway }
    spec: { selector: { app: hearth-gateway }, ports: &ports [{ name: http, port: 8080 }] }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-provider-records }
    spec:
      selector: { matchLabels: { app: hearth-provider-records } }
      template:
        metadata: { labels: { app: hearth-provider-records } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, provider-records] }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-provider-records }
    spec: { selector: { app: hearth-provider-records }, ports: *ports }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-children }
    spec:
      selector: { matchLabels: { app: hearth-children } }
      template:
        metadata: { labels: { app: hearth-children } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, children] }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-children }
    spec: { selector: { app: hearth-children }, ports: *ports }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-forms }
    spec:
      selector: { matchLabels: { app: hearth-forms } }
      template:
        metadata: { labels: { app: hearth-forms } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, forms] }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-forms }
    spec: { selector: { app: hearth-forms }, ports: *ports }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-agreements }
    spec:
      selector: { matchLabels: { app: hearth-agreements } }
      template:
        metadata: { labels: { app: hearth-agreements } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, agreements] }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-agreements }
    spec: { selector: { app: hearth-agreements }, ports: *ports }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-content-management }
    spec:
      selector: { matchLabels: { app: hearth-content-management } }
      template:
        metadata: { labels: { app: hearth-content-management } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, content-management] }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: hearth-content-management }
    spec: { selector: { app: hearth-content-management }, ports: *ports }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: hearth-worker }
    spec:
      selector: { matchLabels: { app: hearth-worker } }
      template:
        metadata: { labels: { app: hearth-worker } }
        spec: { <<: *pod, containers: [{ <<: *container, args: [serve, worker] }] }
