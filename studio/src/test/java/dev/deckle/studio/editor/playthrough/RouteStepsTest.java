package dev.deckle.studio.editor.playthrough;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Picking;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RouteStepsTest {
  private final Yard yard = new Yard();

  private List<Step> click(SceneObject object, Step... before) {
    Family family = new Family(yard.level());
    return RouteSteps.at(
        new Picking.Hit(family.inWorld(object), Vec3.RIGHT, 1), List.of(before), family);
  }

  @Test
  void aClickOnAHandleOpensItsDoorAndOneOnASocketSeatsWhatIsHeld() {
    SceneObject door = yard.add("Door", Vec3.ZERO, new Hinge());
    SceneObject handle = yard.put(yard.add("Handle", Vec3.RIGHT).under(Yard.ref(door)));
    SceneObject key = yard.add("Key", Vec3.ZERO, new Holdable());
    SceneObject lock = yard.add("Lock", Vec3.UP, Yard.with(new Socket(), "point", Vec3.BACK));
    Step grab = new Grab(Yard.ref(key));
    assertThat(click(handle))
        .containsExactly(new Grab(Yard.ref(door)), new WorkTo(100), new OpenHand());
    assertThat(click(key)).containsExactly(grab);
    assertThat(click(lock, grab)).containsExactly(new CarryTo(new Vec3(0, 1, 1)), new OpenHand());
    assertThat(click(lock, grab, new OpenHand())).containsExactly(new WalkTo(Vec3.RIGHT));
  }

  @Test
  void aClickPlacesTheNextCharacterOrTakesOneBackWithWhatHangsFromIt(@TempDir Path root)
      throws IOException {
    yard.put(yard.player.with(new Linker()));
    yard.add("Mount", new Vec3(1, 2, 0), new MountPoint());
    Ref<Thing> stray = Yard.ref(yard.box("Stray", Vec3.UP, Vec3.ONE, new Linkable()));
    Ref<Thing> friend =
        Yard.ref(
            yard.box(
                "Friend", Vec3.UP, Vec3.ONE, Yard.with(new Linkable(), "startsInParty", true)));
    Document document = new Document(yard.saveTo(root));
    Vec3 near = new Vec3(1.6, 2, 0);
    Vec3 far = new Vec3(2.7, 2, 0);
    List<Step> steps = new ArrayList<>();
    for (Vec3 click : List.of(near, far, near, far)) {
      steps.add(new RouteParty(steps, document).building(click).orElseThrow());
    }
    assertThat(steps)
        .containsExactly(
            new PlaceCharacter(friend, near, 0),
            new PlaceCharacter(stray, far, 0),
            new TakeCharacterBack(friend),
            new PlaceCharacter(friend, far, 0));
  }

  @Test
  void aClickOnAToolFetchesOrTakesItAndThenItCanBeUsed() {
    SceneObject brush = yard.add("Brush", new Vec3(5, 1, 0), new Brush());
    SceneObject eraser = yard.add("Eraser", new Vec3(9, 1, 0), new Eraser());
    Step[] both = {new WalkToObject(Yard.ref(brush)), new WalkTo(new Vec3(8.5, 0, 0))};
    Step take = new TakeTool(Yard.ref(brush));
    assertThat(click(brush)).containsExactly(both[0]);
    assertThat(click(eraser, both)).containsExactly(new TakeTool(Yard.ref(eraser)));
    assertThat(
            Stream.of(
                    List.of(both),
                    List.of(both[0], both[1], take),
                    List.of(both[0], new ThrowTool()))
                .map(steps -> new RouteBelt(steps, new Family(yard.level())).using(Vec3.UP)))
        .containsExactly(
            Optional.of(new EraseAt(Vec3.UP)),
            Optional.of(new DrawThrough(List.of(Vec3.UP))),
            Optional.empty());
  }
}
