# The peer's alerts. There is one for each workload and pod alert of kubernetes-mixin, and it reads the same series
# over the same ranges. The expressions are our own. None has a `for`, so that those that apply fire throughout the run.
# The benchmark allows kube-state-metrics exactly the metrics that are named here.
groups:
  - name: peer
    interval: 30s
    rules:
      - alert: PodCrashes
        expr: max_over_time(kube_pod_container_status_waiting_reason{reason="CrashLoopBackOff"}[5m]) > 0
        labels: &labels {severity: warning}
        annotations: &annotations {description: "{{ $labels.namespace }}/{{ $labels.pod }} needs a look."}
      - alert: ContainerWaits
        expr: kube_pod_container_status_waiting_reason{reason!="CrashLoopBackOff"} == 1
        labels: *labels
        annotations: *annotations
      - alert: PodUnready
        expr: |
          (
            kube_pod_status_phase{phase=~"Pending|Unknown"} == 1
            or kube_pod_status_phase{phase="Running"} == 1 and on (namespace, pod) kube_pod_status_ready{condition="true"} == 0
          )
          and on (namespace, pod) kube_pod_owner{owner_kind!="Job"}
          unless on (namespace, pod) kube_pod_status_reason{reason="SchedulingGated"} == 1
        labels: *labels
        annotations: *annotations
      - alert: DeploymentUnseen
        expr: kube_deployment_metadata_generation > kube_deployment_status_observed_generation
      - alert: DeploymentShort
        expr: |
          kube_deployment_status_replicas_available < kube_deployment_spec_replicas
          unless changes(kube_deployment_status_replicas_updated[10m]) > 0
        labels: *labels
        annotations: {description: "{{ $labels.namespace }}/{{ $labels.deployment }} needs a look."}
      - alert: DeploymentPastDeadline
        expr: kube_deployment_status_condition{condition="Progressing",status="false"} == 1
      - alert: StatefulSetUnseen
        expr: kube_statefulset_metadata_generation > kube_statefulset_status_observed_generation
      - alert: StatefulSetShort
        expr: |
          kube_statefulset_replicas != kube_statefulset_status_replicas_ready
          unless changes(kube_statefulset_status_replicas_updated[10m]) > 0
      - alert: StatefulSetStuck
        expr: |
          kube_statefulset_status_replicas_updated < kube_statefulset_replicas
          and ignoring (revision) (kube_statefulset_status_update_revision unless kube_statefulset_status_current_revision)
          unless changes(kube_statefulset_status_replicas_updated[5m]) > 0
      - alert: DaemonSetStuck
        expr: |
          (
            kube_daemonset_status_number_misscheduled > 0
            or kube_daemonset_status_desired_number_scheduled > kube_daemonset_status_number_available
            or kube_daemonset_status_desired_number_scheduled > kube_daemonset_status_updated_number_scheduled
            or kube_daemonset_status_desired_number_scheduled != kube_daemonset_status_current_number_scheduled
          )
          unless changes(kube_daemonset_status_updated_number_scheduled[5m]) > 0
      - alert: DaemonSetShort
        expr: kube_daemonset_status_desired_number_scheduled > kube_daemonset_status_current_number_scheduled
      - alert: DaemonSetMisplaced
        expr: kube_daemonset_status_number_misscheduled != 0
      - alert: JobSlow
        expr: kube_job_status_start_time < time() - 12 * 3600 and kube_job_status_active > 0
      - alert: JobFailed
        expr: kube_job_failed == 1
