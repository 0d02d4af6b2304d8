package dev.deckle.studio.editor.anchor;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Supports;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Anchors that are offered where an object touches fixed bodies, until they are accepted or
 * discarded.
 */
final class Proposal {
  private static final Color OFFERED = Color.web("#1a9c4b");

  private final Workbench workbench;
  private final Runnable changed;
  private final Button propose =
      Controls.compact(
          "Anchor where it touches the level",
          "Propose anchors, spread over each patch where it touches a fixed body.",
          this::propose);
  private final Label count = Controls.note("");
  private final VBox offer =
      Controls.styled(
          new VBox(
              count,
              Controls.row(
                  Controls.styled(
                      Controls.compact("Accept", "Make them anchors (Enter).", this::accept),
                      Styles.ACCENT),
                  Controls.compact("Discard", "Forget them (Escape).", this::discard))),
          "form");
  private final VBox controls = new VBox(propose, offer);
  private Optional<Subject> subject = Optional.empty();
  private List<Vec3> anchors = List.of();

  Proposal(Workbench workbench, Runnable changed) {
    this.workbench = workbench;
    this.changed = changed;
    propose.setMaxWidth(Double.MAX_VALUE);
  }

  Node controls() {
    return controls;
  }

  /** What was proposed for an object no longer holds once it has changed. */
  void follow(Optional<Subject> now) {
    if (!now.equals(subject)) {
      subject = now;
      anchors = List.of();
    }
    Controls.show(propose, anchors.isEmpty() && now.isPresent());
    Controls.show(offer, !anchors.isEmpty());
    count.setText(Words.count(anchors.size(), "anchor") + " proposed. Click one to leave it out.");
  }

  /** Returns whether the press was on one of them. */
  boolean press(Pixel pixel, Lens lens) {
    Optional<Vec3> under = subject.flatMap(held -> held.under(pixel, anchors, lens));
    under.ifPresent(anchor -> offer(Lists.without(anchors, anchors.indexOf(anchor))));
    return under.isPresent();
  }

  /** Returns whether the key was used. */
  boolean key(KeyCode key) {
    if (anchors.isEmpty() || (key != KeyCode.ENTER && key != KeyCode.ESCAPE)) {
      return false;
    }
    if (key == KeyCode.ENTER) {
      accept();
    } else {
      discard();
    }
    return true;
  }

  void paint(Sketch sketch) {
    subject.ifPresent(
        held ->
            anchors.forEach(
                anchor -> sketch.marker(held.inWorld(anchor), MaterialDesignP.PLUS, OFFERED)));
  }

  private void propose() {
    Subject asked = subject.orElseThrow();
    Supports supports = Supports.of(asked.object(), asked.mesh(), workbench.document());
    workbench
        .jobs()
        .start(
            "Finding where it touches",
            "No anchors were proposed",
            supports::anchors,
            found -> {
              if (subject.equals(Optional.of(asked))) {
                offer(found.stream().map(point -> AnchorEdits.at(asked.object(), point)).toList());
                if (found.isEmpty()) {
                  workbench.jobs().say(whyNone(asked));
                }
              }
            });
  }

  private String whyNone(Subject asked) {
    String name = Words.quoted(asked.object().name());
    if (workbench.document().arrangement().orElse(null) instanceof Prefab) {
      return "A prefab stands in no level. Anchor one of its instances, and then apply that to the prefab.";
    }
    return asked.anchors().isEmpty()
        ? name + " touches no fixed body. Page Down drops it to the floor."
        : name + " touches no fixed body where it is not anchored already.";
  }

  private void accept() {
    List<Vec3> accepted = anchors;
    workbench
        .document()
        .edit(
            "Anchor where it touches",
            subject.orElseThrow().changing(object -> AnchorEdits.add(object, accepted)));
    discard();
  }

  private void discard() {
    offer(List.of());
  }

  private void offer(List<Vec3> offered) {
    anchors = offered;
    changed.run();
  }
}
