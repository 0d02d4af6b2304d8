package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FittingsTest {
  @TempDir Path root;

  private final List<Step> steps = new ArrayList<>();
  private Document document;
  private int placed;

  /** Puts it next in a row, and walks up to it. */
  private void add(ReadyMade made) {
    Arrangement level = document.arrangement().orElseThrow();
    Vec3 spot = new Vec3(2 * placed++, 0, -1.3);
    document.edit(
        "Add",
        project ->
            made.add(
                project,
                level,
                NewObjects.at(Words.label(made), spot, level, List.of()),
                new ModelEdits(document.folder().models())));
    steps.add(new WalkTo(spot.withAxis(2, 0)));
  }

  private Ref<Thing> named(String name) {
    return Yard.ref(
        document.arrangement().orElseThrow().objects().stream()
            .filter(object -> object.name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  private void work(ReadyMade made, String part, double value) {
    add(made);
    steps.addAll(List.of(new Grab(named(part)), new WorkTo(value), new OpenHand()));
  }

  private void expect(String name, String readout, String value) {
    steps.add(
        new WaitUntil(
            2,
            new Compare(
                new Expression("{" + named(name).id() + "}." + readout),
                Comparison.EQUAL,
                new Expression(value))));
  }

  @Test
  void everyThingToHandleWorksInTheRealPlayerAsItIsPlaced() throws Exception {
    Yard yard = new Yard();
    document = new Document(yard.saveTo(root));
    work(ReadyMade.CHEST_OF_DRAWERS, "Middle drawer", 0.36);
    expect("Top drawer", "value", "0");
    work(ReadyMade.DOOR, "Door leaf", 100);
    work(ReadyMade.LEVER, "Lever arm", 80);
    work(ReadyMade.VALVE, "Valve wheel", 1080);
    add(ReadyMade.BUTTON);
    steps.add(new Use(named("Red button")));
    expect("Red button", "pressed", "yes");
    add(ReadyMade.KEYPAD);
    Stream.of("9", "Clear", "1", "2", "3", "4")
        .forEach(key -> steps.add(new Use(named(key + " key"))));
    expect("Keypad panel", "locked", "no");
    add(ReadyMade.KEY_AND_SOCKET);
    expect("Key and socket", "filled", "no");
    steps.addAll(
        List.of(new Grab(named("Key")), new CarryTo(new Vec3(12, 1.1, -1.25)), new OpenHand()));
    expect("Key and socket", "filled", "yes");
    add(ReadyMade.NOTE);
    steps.addAll(List.of(new Use(named("Note")), new OpenHand()));
    add(ReadyMade.CRATE);
    steps.addAll(List.of(new Grab(named("Crate")), new ThrowAt(new Vec3(16, 0.2, -5))));
    Project played =
        document.stored().with(new Playthrough(Id.random(), "All", Ref.to(yard.level()), steps));
    assertThat(
            new Plays(Installation.current(), document.folder(), played)
                .test(List.of())
                .playthroughs())
        .singleElement()
        .extracting(TestReport.Run::failure)
        .isEqualTo("");
  }
}
