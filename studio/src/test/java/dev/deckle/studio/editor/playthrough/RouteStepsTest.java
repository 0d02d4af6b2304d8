package dev.deckle.studio.editor.playthrough;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.tool.Picking;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
