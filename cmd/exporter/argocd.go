package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/argocd"
)

func addArgoCD(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("argocd", "Print a patch for argocd-cm, with which Argo CD shows the verdicts of --publish.annotation.")
	chosen := addChosenKinds(cmd, "Print the health scripts of these kinds alone.")
	named := addAnnotatedKinds(cmd)
	return cmd, func(ctx context.Context, env environment) error {
		systems, err := chosen.systems(ctx, env)
		if err != nil {
			return err
		}
		annotated, err := named.among(systems)
		if err != nil {
			return err
		}
		var scripted []schema.GroupKind
		var leftOut []string
		for _, sys := range systems {
			if slices.Contains(annotated, sys) {
				scripted = append(scripted, sys.Primary.GroupKind())
			} else if sys.Primary.InKubernetes() {
				leftOut = append(leftOut, sys.Kind())
			}
		}
		if len(leftOut) > 0 {
			why := "no annotation is written on " + strings.Join(leftOut, ", ") + "; to have it on a custom kind, name that in --publish.kinds, here and for serve"
			if len(*chosen.only) > 0 {
				return errors.New(why)
			}
			env.note(why)
		}
		_, err = io.WriteString(env.stdout, argocd.Patch(scripted))
		return err
	}
}
