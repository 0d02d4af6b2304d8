package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import java.util.List;

/** Checks that what the player is to handle can be handled. */
record HandChecks(Project project, Findings findings, Family family, boolean placed) {
  static void run(Project project, Findings findings) {
    for (HandStyle style : project.all(HandStyle.class)) {
      HandStyle used = project.handStyle(style.manner());
      if (!used.id().equals(style.id())) {
        findings.warning(
            style,
            "It is never used, because "
                + Words.quoted(used.name())
                + " is for the same kind of interaction. Choose another kind, or delete one of them.");
      }
    }
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      arrangement
          .objects()
          .forEach(
              new HandChecks(
                      project, findings, new Family(arrangement), arrangement instanceof Level)
                  ::check);
    }
  }

  private void check(SceneObject object) {
    List<Interactive> ways = Lists.ofType(object.components(), Interactive.class);
    if (ways.size() > 1) {
      findings.error(
          object,
          "It has both a "
              + Words.label(ways.get(0).getClass())
              + " and a "
              + Words.label(ways.get(1).getClass())
              + ", and a click could mean either. Put one of them on a child.");
    } else if (!ways.isEmpty() && object.has(Player.class)) {
      findings.error(
          object,
          "The player cannot have a "
              + Words.label(ways.get(0).getClass())
              + ". Put it on another object.");
    }
    object.component(Guide.class).ifPresent(guide -> check(object, guide));
    object
        .component(Holdable.class)
        .filter(held -> held.nearest() > held.furthest())
        .ifPresent(
            held -> findings.error(object, "Its Nearest is beyond its Furthest. Make it less."));
    if (object.has(Holdable.class)
        && object.component(Cuttable.class).filter(cut -> !cut.anchors().isEmpty()).isPresent()
        && object
            .component(Body.class)
            .filter(body -> body.motion() == Body.Motion.DYNAMIC)
            .isPresent()) {
      findings.warning(
          object,
          "It is loose, but its anchors keep the player from picking it up. Make its Body fixed, to be cut free, or remove them.");
    }
    // A prefab may be a single key, so that is judged where it is placed.
    object
        .component(PushButton.class)
        .filter(button -> placed)
        .filter(
            button ->
                button.role() != PushButton.Role.NOTHING
                    && family.ancestorsOf(object).noneMatch(above -> above.has(Keypad.class)))
        .ifPresent(
            button ->
                findings.warning(
                    object,
                    "It is a key, but nothing above it has a Keypad. Make it the child of an object that has one."));
    object.component(Keypad.class).ifPresent(keypad -> check(object, keypad));
  }

  private void check(SceneObject object, Guide guide) {
    String kind = Words.label(guide.getClass());
    if (guide.axis().length() == 0) {
      findings.error(
          object, "Its " + kind + "'s axis is 0, 0, 0, which points nowhere. Give it a direction.");
    } else if (guide.most() == guide.least()) {
      findings.warning(object, "Its " + kind + " has no room to move. Raise its Most.");
    }
    if (object.has(Mover.class)) {
      findings.error(
          object, "A Mover and a " + kind + " would both move it. Put the Mover on a parent.");
    }
  }

  private void check(SceneObject object, Keypad keypad) {
    String code = Numbers.brief(keypad.code());
    if (code.contains(".") || code.length() > keypad.digits()) {
      findings.error(
          object,
          "The code "
              + code
              + " cannot be typed in "
              + keypad.digits()
              + " digits. Change one or the other.");
    }
  }
}
