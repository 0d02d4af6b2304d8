package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.IsEmptied;
import dev.deckle.shared.component.hand.IsFilled;
import dev.deckle.shared.component.hand.IsPushed;
import dev.deckle.shared.component.hand.IsRead;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.hand.TakesCode;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Buttons, keypads, sockets and notes. */
class PressingTest {
  private final Yard yard = new Yard();

  private static Step use(SceneObject object) {
    return new Use(Yard.ref(object));
  }

  @Test
  void aButtonSinksAndComesBackUnlessItLatches() {
    SceneObject bell =
        yard.box("Bell", new Vec3(0, 1.3, -1), Vec3.ONE.times(0.05), new PushButton());
    SceneObject lamp =
        yard.box(
            "Lamp",
            new Vec3(0.3, 1.3, -1),
            Vec3.ONE.times(0.05),
            Yard.with(new PushButton(), "latches", true));
    Drive drive = new Drive(yard).follow(use(bell), new Wait(0.04));
    assertThat(drive.at(bell).z()).isCloseTo(-1.015, within(1e-6));
    drive.follow(use(lamp), new Wait(0.3));
    assertThat(drive.at(bell).z()).isCloseTo(-1, within(1e-6));
    assertThat(drive.read(lamp, Readout.PRESSED)).isEqualTo(1);
    assertThat(drive.follow(use(lamp), new Wait(0.3)).read(lamp, Readout.PRESSED)).isZero();
    assertThat(drive.heard(IsPushed.class)).containsExactly("Bell", "Lamp", "Lamp");
  }

  @Test
  void aKeypadWipesAWrongCodeAndTakesOneWithALeadingZero() {
    SceneObject pad =
        yard.box("Pad", new Vec3(0, 1.3, -1), new Vec3(0.3, 0.3, 0.02), new Keypad(1, 2));
    List<SceneObject> keys =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    yard.put(
                        Yard.with(
                            yard.box(
                                "Key",
                                new Vec3(i * 0.04, 0, 0.02),
                                Vec3.ONE.times(0.035),
                                Yard.with(
                                    new PushButton(),
                                    "digit",
                                    i,
                                    "role",
                                    i < 2
                                        ? PushButton.Role.TYPES_A_DIGIT
                                        : PushButton.Role.CLEARS)),
                            "parent",
                            Yard.ref(pad))))
            .toList();
    yard.rule(new TakesCode(Target.of(pad), TakesCode.Code.RIGHT), new Win());
    Drive drive = new Drive(yard).follow(use(keys.get(1)), use(keys.get(0)));
    assertThat(drive.read(pad, Readout.TYPED)).isEqualTo(10);
    assertThat(drive.idle(1).read(pad, Readout.DIGITS)).isZero();
    assertThat(drive.read(pad, Readout.LOCKED)).isEqualTo(1);
    drive.follow(
        use(keys.get(1)), use(keys.get(2)), use(keys.get(0)), use(keys.get(1)), new ExpectWin());
    assertThat(drive.heard(TakesCode.class)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSocketTakesOnlyWhatFitsAndGivesItBackUnlessItKeepsIt(boolean keeps) {
    Tag tag = yard.declare(new Tag());
    Body light = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.1);
    SceneObject key =
        yard.box(
            "Key",
            new Vec3(0.5, 0.03, -0.5),
            new Vec3(0.1, 0.02, 0.03),
            light,
            new Holdable(),
            new Tags(List.of(Ref.to(tag))));
    SceneObject spoon =
        yard.box(
            "Spoon", new Vec3(-0.5, 0.03, -0.5), new Vec3(0.1, 0.02, 0.03), light, new Holdable());
    SceneObject lock =
        yard.box(
            "Lock",
            new Vec3(0, 1.2, -1.2),
            Vec3.ONE.times(0.2),
            new Body(),
            new Socket(Ref.to(tag), new Vec3(0, 0, 0.12), new Vec3(0, 90, 0), 0.15, keeps));
    Vec3 before = new Vec3(0, 1.2, -1);
    Drive drive =
        new Drive(yard)
            .follow(
                new Grab(Yard.ref(spoon)),
                new CarryTo(before),
                new OpenHand(),
                new Wait(1),
                new Grab(Yard.ref(key)),
                new CarryTo(before),
                new Wait(0.5));
    assertThat(drive.at(key).distance(new Vec3(0, 1.2, -1.08))).isLessThan(1e-6);
    assertThat(drive.heard(IsFilled.class)).containsExactly("Lock");
    Runnable takeOut =
        () -> drive.idle(0).follow(new Grab(Yard.ref(key)), new CarryTo(new Vec3(1, 1, 0)));
    if (keeps) {
      assertThatThrownBy(takeOut::run).hasMessageContaining("expected to grab");
    } else {
      takeOut.run();
    }
    assertThat(drive.read(lock, Readout.FILLED)).isEqualTo(keeps ? 1 : 0);
    assertThat(drive.heard(IsEmptied.class)).hasSize(keeps ? 0 : 1);
  }

  @Test
  void aNoteStaysOpenUntilAPressOrAWalk() {
    SceneObject note =
        yard.box(
            "Note",
            new Vec3(0, 1.3, -1),
            new Vec3(0.2, 0.3, 0.01),
            new Note(yard.string("note", "en", "Look under it"), 2));
    Drive drive = new Drive(yard);
    for (Step end : List.of(new OpenHand(), new WalkTo(Vec3.RIGHT))) {
      assertThat(drive.follow(use(note), new Wait(1)).game.world().hands().using(0)).isPresent();
      assertThat(drive.follow(end).game.world().hands().using(0)).isEmpty();
    }
    assertThat(drive.heard(IsRead.class)).hasSize(2);
  }
}
