//go:build e2e

package browser

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

var (
	rolling = &health.Reason{Name: "Rolling", Class: health.ClassChange, Meaning: "It rolls.", Diagnose: []string{"kubectl get $NAME"}}
	broken  = &health.Reason{Name: "Broken", Class: health.ClassFault, Meaning: "It broke."}
)

// changing serves the objects, until the returned function replaces them.
func changing(t *testing.T, objects ...*engine.Object) (url string, change func(...*engine.Object)) {
	var current atomic.Value
	current.Store(objects)
	url = listen(t, site(t, func() engine.Snapshot { return engine.Snapshot{Objects: current.Load().([]*engine.Object)} }, time.Now))
	return url, func(objects ...*engine.Object) { current.Store(objects) }
}

func (p tab) run(script string) {
	p.t.Helper()
	p.await("(() => {"+script+"; return true})()", "true")
}

func with(object *engine.Object, reasons ...*health.Reason) *engine.Object {
	for _, reason := range reasons {
		object.Findings = append(object.Findings, health.TimedFinding{Reason: reason, Start: time.Now(), Window: time.Hour, Message: "all of " + object.Name})
	}
	return object
}

func TestASelectionStaysWithItsRowAcrossAReorder(t *testing.T) {
	row := func(name string, state health.State) *engine.Object { return with(canary(name, state), rolling) }
	url, change := changing(t, row("a", health.Progressing), row("b", health.Progressing), row("c", health.Progressing))
	page := open(t, url)
	page.run(`getSelection().selectAllChildren(document.querySelectorAll(".message")[1])`)
	for _, step := range []struct {
		a, b, c health.State
		want    string
	}{{health.Healthy, health.Degraded, health.Progressing, "b,c,a"}, {health.Degraded, health.Healthy, health.Progressing, "a,c,b"}} {
		change(row("a", step.a), row("b", step.b), row("c", step.c))
		page.await(listed, step.want)
		page.await("getSelection()", "all of b")
	}
}

func TestAnOpenPanelAndASelectedDurationOutlastANewFinding(t *testing.T) {
	url, change := changing(t, with(canary("a", health.Progressing), rolling))
	page := open(t, url+"/object?kind=Canary&namespace=shop&name=a")
	page.do(chromedp.Click(chromedp.CSS("#about-Rolling")))
	page.run(`getSelection().selectAllChildren(document.querySelector("[data-key=since] dd")); window.selected = String(getSelection())`)
	page.await("paused.checkVisibility()", "true")

	change(with(canary("a", health.Progressing), broken, rolling))
	page.await(texts("[data-key=about][open] p:first-of-type")+`+ " " + document.querySelectorAll("article").length`, "It rolls. 2")
	page.await(`selected.endsWith("ago") && String(getSelection()) === selected`, "true")
	page.run("getSelection().removeAllRanges()")
	page.await("paused.checkVisibility()", "false")
}

func TestAPhoneDoesNotJumpWhenRowsAboveTheScreenChange(t *testing.T) {
	fleet := func(worst int) (objects []*engine.Object) {
		for i := range 40 {
			objects = append(objects, canary(fmt.Sprintf("app-%02d", i), health.Healthy))
		}
		with(objects[worst], broken, rolling).State = health.Degraded
		return objects
	}
	url, change := changing(t, fleet(0)...)
	page := open(t, url)
	page.do(chromedp.EmulateViewport(360, 600))
	const top = `Math.round(document.querySelector("li[data-key*=app-20]").getBoundingClientRect().top)`
	page.run("scrollBy(0, " + top + " - 100)")
	page.await("Math.abs("+top+" - 100) < 2", "true")
	change(fleet(39)...)
	page.await(listed+"[0]", "app-39")
	page.await("Math.abs("+top+" - 100) < 2", "true")
}

func TestTypedTextSurvivesAClickAtOnceAndAVisitToAnObject(t *testing.T) {
	url, _ := changing(t, canary("cart", health.Degraded), canary("mail", health.Degraded))
	page := open(t, url)
	page.run(`q.value = "cart"; q.dispatchEvent(new Event("input")); document.getElementById("state-Degraded").click()`)
	page.await("[location.search, q.value, "+listed+"]", "?state=Degraded&q=cart,cart,cart")
	page.do(chromedp.Click(firstRow))
	page.await(`[document.querySelector("h1").textContent, document.getElementById("to-objects").search]`, "cart,?state=Degraded&q=cart")
}

func TestTheKeyboardReachesTheRowsAndCopiesACommand(t *testing.T) {
	stalled := with(canary("a", health.Degraded), rolling)
	stalled.Findings[0].Overdue = true
	url, _ := changing(t, stalled)
	page := open(t, url)
	const stops = `[...document.querySelectorAll("a, input, button")].filter(e => e.tabIndex >= 0 && e.checkVisibility())`
	page.await(stops+`.indexOf(document.querySelector(".who a"))`, "6")
	page.do(chromedp.Focus(chromedp.CSS("#state-Degraded")))
	page.run(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}))`)
	page.await("document.activeElement.id", "state-Unknown")

	page.do(chromedp.Click(firstRow))
	page.await(stops+`.includes(document.querySelector(".command button"))`, "true")
	page.run(`document.addEventListener("copy", () => window.copied = String(getSelection()))`)
	page.do(chromedp.Click(chromedp.CSS(".command button")))
	page.await("window.copied", "kubectl get a")
}
