package main

import (
	"context"
	"fmt"
	"io"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/argocd"
	"github.com/headway/headway/internal/publish"
)

func addArgoCD(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("argocd", "Print a patch for argocd-cm, with which Argo CD shows the verdicts of --publish.annotation.")
	chosen := addChosenKinds(cmd, "Print the health scripts of these kinds alone.")
	return cmd, func(ctx context.Context, env environment) error {
		systems, err := chosen.systems(ctx, env)
		if err != nil {
			return err
		}
		var annotated []schema.GroupKind
		for _, sys := range systems {
			switch {
			case publish.Annotates(sys):
				annotated = append(annotated, sys.Primary.GroupKind())
			case len(*chosen.only) > 0:
				return fmt.Errorf("%s never gets the annotation, which is only for custom resources that are safe to annotate", sys.Kind())
			case sys.Primary.InKubernetes():
				env.note(sys.Kind() + " is left out, since it never gets the annotation")
			}
		}
		_, err = io.WriteString(env.stdout, argocd.Patch(annotated))
		return err
	}
}
