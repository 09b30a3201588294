apiVersion: batch/v1
kind: Job
metadata: { name: hearth-migrate }
spec:
  backoffLimit: 2
  template:
    spec:
      restartPolicy: Never
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: hearth
          image: hearth:0.1.0
          args: [migrate]
          envFrom: [{ configMapRef: { name: hearth } }, { secretRef: { name: hearth } }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
