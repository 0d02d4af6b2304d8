package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.sound.SoundEvent;
import java.util.List;
import java.util.stream.Stream;

/** Checks that companions can be put together, and are free to float. */
final class CompanionChecks {
  private static final List<Class<? extends Component>> CLASHES =
      List.of(Player.class, Body.class, Mover.class);

  private CompanionChecks() {}

  static void run(Project project, Findings findings) {
    project.all(CompanionKit.class).forEach(kit -> check(kit, project, findings));
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      for (SceneObject object : arrangement.objects()) {
        if (object.has(Companion.class)) {
          CLASHES.stream()
              .filter(object::has)
              .forEach(
                  kind ->
                      findings.error(
                          object,
                          "A companion floats by itself, so it cannot have a "
                              + Words.label(kind)
                              + ". Remove that, or put it on another object."));
        }
      }
    }
  }

  private static void check(CompanionKit kit, Project project, Findings findings) {
    if (kit.partsFor(CompanionPart.Role.TORSO).isEmpty()) {
      findings.warning(
          kit,
          "It has no torso to join the other parts to, so its companions cannot be seen. Add one in the Companions view.");
    }
    if (kit.following().nearest() > kit.following().furthest()) {
      findings.error(kit, "Its Nearest is beyond its Furthest. Make it less.");
    }
    for (CompanionPart torso : kit.partsFor(CompanionPart.Role.TORSO)) {
      if (torso.neck().point().equals(torso.hips().point())) {
        findings.warning(
            torso,
            "Its neck and its hips are in the same place. Drag its sockets apart in the Companions view.");
      }
    }
    kit.voices().stream()
        .flatMap(
            voice -> Stream.of(Voice.Line.values()).flatMap(line -> voice.sound(line).stream()))
        .flatMap(sound -> project.find(sound, SoundEvent.class).stream())
        .filter(SoundEvent::loops)
        .forEach(
            sound ->
                findings.warning(
                    kit,
                    Words.quoted(sound.name())
                        + " loops, so a companion that says it would never stop. Choose another for that voice."));
  }
}
