package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GameTest {
  private final Yard yard = new Yard();

  @Test
  void aRulePlaysATimelineThatShowsAStringInTheChosenLanguage() {
    Timeline hello =
        yard.timeline(
            0.5,
            1,
            Yard.with(
                new ShowText(), "string", yard.string("hello", "en", "Hello", "ru", "Привет")));
    yard.rule(
        new EntersZone(Yard.ref(yard.add("Zone", new Vec3(0, 0, -3), new Zone())), null),
        new PlayTimeline(Ref.to(hello)));
    Drive drive = new Drive(yard.project, yard, "ru-RU");
    assertThat(drive.idle(1).captions()).isEmpty();
    assertThat(drive.hold(0.6, Vec3.FORWARD).idle(0.2).captions()).isEmpty();
    assertThat(drive.idle(0.5).captions()).containsExactly("Привет");
    drive.game.nextLanguage();
    assertThat(drive.captions()).containsExactly("Hello");
  }

  @ParameterizedTest
  @CsvSource({"true,1", "false,2"})
  void aRuleRunsAfterItsDelayOnceOrEveryTime(boolean once, int times) {
    SceneObject zone = yard.add("Zone", Vec3.ZERO, new Zone());
    yard.put(
        yard.level()
            .with(
                new Rule(
                    Id.random(),
                    "Rule",
                    new EntersZone(Yard.ref(zone), null),
                    once,
                    1,
                    List.of(new Win()))));
    Drive drive = new Drive(yard).idle(0.95);
    assertThat(drive.game.wonLevels()).isEmpty();
    assertThat(drive.hold(1, Vec3.FORWARD).hold(1, Vec3.BACK).idle(2).events)
        .filteredOn(SimEvent.Won.class::isInstance)
        .hasSize(times);
  }

  @Test
  void removingAndRestartingTakeEffect() {
    SceneObject wall = yard.box("Wall", new Vec3(0, 1, -3), new Vec3(4, 2, 0.2), new Body());
    yard.rule(
        new EntersZone(Yard.ref(yard.add("Switch", new Vec3(0, 0, -2), new Zone())), null),
        new Remove(Yard.ref(wall)));
    yard.rule(
        new EntersZone(Yard.ref(yard.add("Trap", new Vec3(0, 0, -7), new Zone())), null),
        new Restart());
    Drive drive = new Drive(yard).hold(1.2, Vec3.FORWARD);
    assertThat(drive.feet().z()).isLessThan(-4.5);
    assertThat(drive.hold(0.35, Vec3.FORWARD).pieces(wall)).hasSize(1);
    assertThat(drive.feet().z()).isGreaterThan(-0.5);
  }

  @Test
  void everyActionInTheCatalogueCanRun() {
    Timeline timeline = yard.timeline(0, 1, new FadeScreen());
    for (Class<?> kind : Catalog.kindsOf(Action.class)) {
      Descriptor descriptor = Descriptor.of(kind);
      yard.rule(
          new LevelStarts(),
          (Action)
              descriptor.create(
                  field ->
                      field.type() instanceof FieldType.Reference to
                          ? new Ref<>(
                              to.target() == Timeline.class ? timeline.id() : yard.ground.id())
                          : field.read(descriptor.defaults())));
    }
    assertThat(new Drive(yard).idle(0).game.wonLevels()).containsExactly("Yard");
  }

  @ParameterizedTest
  @MethodSource("dev.deckle.shared.Checkout#samples")
  void eachSampleIsWonByItsPlaythroughButNotWithALowerJump(Path sample) {
    ProjectFolder folder = new ProjectFolder(sample);
    Project project = folder.saved();
    Playthrough playthrough = project.all(Playthrough.class).get(0);
    TestReport.Run run = Autopilot.run(project, folder.models(), playthrough, "de");
    assertThat(run.failure()).isEmpty();
    assertThat(run.won()).containsExactly(project.all(Level.class).get(0).name());

    Curve jump = (Curve) project.part("curves/jump.json");
    run =
        Autopilot.run(
            project.with(jump.withKeys(List.of(new Key(), new Key(0.4, 0.4, Key.Tangent.FLAT)))),
            folder.models(),
            playthrough,
            "en");
    assertThat(run.won()).isEmpty();
    assertThat(run.failure())
        .matches("step \\d+ \\(Jump to\\), with the player at .*: expected to land at .*");
  }
}
