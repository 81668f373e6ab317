package system

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Namespaces are read for their labels and annotations, which are defaults for their objects.
var Namespaces = &Resource{
	Kind: "Namespace", Plural: "namespaces", Versions: []string{"v1"}, ClusterScoped: true, Optional: true,
	BuiltIn: &BuiltIn{
		Object: &corev1.Namespace{},
		Trim:   func(runtime.Object) Object { return &Header{} },
	},
}
