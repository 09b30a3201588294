# The Secret "hearth" holds DATABASE_URL, REDIS_URL, SECRET_KEY, SMTP_URL, S3_ACCESS_KEY_ID and
# S3_SECRET_ACCESS_KEY.
apiVersion: v1
kind: ConfigMap
metadata: { name: hearth }
data:
  PUBLIC_URL: https://portal.example.org
  S3_ENDPOINT: https://s3.example.org
  S3_BUCKET: hearth
  # Where the ingress controller's pods are, and as little else as can be.
  TRUSTED_PROXIES: 10.244.0.0/16
  PROVIDER_RECORDS_URL: http://hearth-provider-records:8080
  CHILDREN_URL: http://hearth-children:8080
  FORMS_URL: http://hearth-forms:8080
  AGREEMENTS_URL: http://hearth-agreements:8080
  CONTENT_MANAGEMENT_URL: http://hearth-content-management:8080
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: hearth }
spec:
  tls: [{ hosts: [portal.example.org], secretName: hearth-tls }]
  rules:
    - host: portal.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: hearth-gateway, port: { name: http } } }
