apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
cgroupDriver: cgroupfs
clusterDNS: [10.0.0.10] # Nothing serves it. Without one, every pod gets a Warning Event.
makeIPTablesUtilChains: false
authentication: {x509: {clientCAFile: /etc/kubernetes/client.crt}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow} # Only the API server has a certificate.
runtimeRequestTimeout: 10m # Emulation is slow.
