package system

// Claim says that the judged object speaks for a workload in its namespace, which is then reported
// through it. An object needs no claim for the workloads whose ownerReferences name it.
type Claim struct {
	// Kind and Name are the workload's, or those of the workload's own owner.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Standby means that the service does not depend on the workload, so its outage is no fault.
	Standby bool `json:"standby,omitzero"`
}

// SpeakFor claims a workload, or all the workloads that the named object owns.
func (a *Assessment) SpeakFor(kind, name string) {
	a.Claims = append(a.Claims, Claim{Kind: kind, Name: name})
}

// SpeakForStandby is SpeakFor for a workload such as a canary, without which the service still runs.
func (a *Assessment) SpeakForStandby(kind, name string) {
	a.Claims = append(a.Claims, Claim{Kind: kind, Name: name, Standby: true})
}
