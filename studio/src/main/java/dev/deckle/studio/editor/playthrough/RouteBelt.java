package dev.deckle.studio.editor.playthrough;

import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which tools the player has after some steps of a route, as far as the steps themselves tell. */
final class RouteBelt {
  private final List<SceneObject> tools;
  private final Set<SceneObject> found = new HashSet<>();
  private @Nullable SceneObject inHand;

  RouteBelt(List<Step> steps, Family family) {
    List<SceneObject> objects = family.flattened().objects();
    tools = objects.stream().filter(object -> object.has(Tool.class)).toList();
    objects.stream()
        .filter(object -> object.has(Player.class))
        .forEach(player -> standAt(player.placement().position()));
    for (Step step : steps) {
      if (step instanceof WalkTo walk) {
        standAt(walk.point());
      } else if (step instanceof WalkToObject walk) {
        named(walk.object()).ifPresent(this::pickUp);
      } else if (step instanceof TakeTool take) {
        inHand = named(take.tool()).orElse(null);
      } else if (step instanceof ThrowTool) {
        inHand = null;
      }
    }
  }

  /** What a click on a tool adds. */
  Step fetching(SceneObject tool) {
    return named(Ref.to(tool)).filter(found::contains).isPresent()
        ? new TakeTool(Ref.to(tool))
        : new WalkToObject(Ref.to(tool));
  }

  /** The step that uses the tool in the hand at a point. */
  Optional<Step> using(Vec3 point) {
    Vec3 at = point.rounded(3);
    Map<Class<? extends Tool>, Step> uses =
        Map.of(
            Scissors.class,
            new CutAt(at, 0),
            Brush.class,
            new DrawThrough(List.of(at)),
            Glue.class,
            new GlueAt(at),
            Eraser.class,
            new EraseAt(at));
    return Optional.ofNullable(inHand)
        .flatMap(tool -> tool.component(Tool.class))
        .map(tool -> uses.get(tool.getClass()));
  }

  private void standAt(Vec3 feet) {
    tools.stream()
        .filter(
            tool ->
                tool.placement().position().distance(feet.plus(Vec3.UP))
                    <= tool.component(Tool.class).orElseThrow().pickUpDistance())
        .forEach(this::pickUp);
  }

  private void pickUp(SceneObject tool) {
    if (found.add(tool)) {
      inHand = tool;
    }
  }

  private Optional<SceneObject> named(@Nullable Ref<Thing> object) {
    return tools.stream().filter(tool -> Ref.<Thing>to(tool).equals(object)).findFirst();
  }
}
