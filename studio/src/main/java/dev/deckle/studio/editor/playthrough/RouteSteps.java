package dev.deckle.studio.editor.playthrough;

import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Picking;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a click on the route means, and where a step of the hand takes things. */
final class RouteSteps {
  private RouteSteps() {}

  /**
   * A walk, unless the click is on something that can be handled, or on a socket while a thing is
   * held.
   */
  static List<Step> at(Picking.Hit hit, List<Step> before, Family family) {
    List<SceneObject> lineage =
        Stream.concat(
                Stream.of(hit.object()), family.ancestorsOf(hit.object()).map(family::inWorld))
            .toList();
    if (hit.object().has(Tool.class)) {
      return List.of(new RouteBelt(before, family).fetching(hit.object()));
    }
    SceneObject socket =
        lineage.stream().filter(each -> each.has(Socket.class)).findFirst().orElse(null);
    if (socket != null && held(before).isPresent()) {
      Placement placement = socket.placement();
      return List.of(
          new CarryTo(
              placement
                  .toWorld()
                  .point(socket.component(Socket.class).orElseThrow().point())
                  .rounded(2)),
          new OpenHand());
    }
    return lineage.stream()
        .filter(each -> each.has(Interactive.class))
        .findFirst()
        .map(RouteSteps::handling)
        .orElseGet(
            () ->
                List.of(
                    hit.object().has(Collectible.class) || hit.object().has(Linkable.class)
                        ? new WalkToObject(Ref.to(hit.object()))
                        : new WalkTo(hit.point().rounded(2))));
  }

  /** Where a step that slides or turns something leaves its middle. */
  static Optional<Vec3> workedTo(List<Step> steps, int index, Document document) {
    return steps.get(index) instanceof WorkTo work
        ? held(steps.subList(0, index))
            .flatMap(object -> document.family().flattened().object(object.id()))
            .map(object -> Workpiece.of(object, document))
            .map(
                piece ->
                    piece
                        .poseAt(work.value())
                        .toWorld(piece.box().centre())
                        // A wheel's middle stays put, and its number would hide the one before.
                        .plus(
                            piece
                                        .middle()
                                        .distance(
                                            piece
                                                .poseAt(work.value())
                                                .toWorld(piece.box().centre()))
                                    < 0.05
                                ? Vec3.UP.times(piece.box().size().y() / 2)
                                : Vec3.ZERO))
        : Optional.empty();
  }

  private static List<Step> handling(SceneObject object) {
    Interactive way = object.component(Interactive.class).orElseThrow();
    Ref<Thing> thing = Ref.to(object);
    if (way instanceof Guide guide) {
      return List.of(
          new Grab(thing),
          new WorkTo(guide.most() > 0 ? guide.most() : guide.least()),
          new OpenHand());
    }
    return way instanceof Note
        ? List.of(new Use(thing), new OpenHand())
        : List.of(way instanceof Holdable ? new Grab(thing) : new Use(thing));
  }

  /** What the hand has hold of after some steps. */
  private static Optional<Ref<Thing>> held(List<Step> steps) {
    return steps.stream()
        .filter(
            step ->
                step instanceof Grab
                    || step instanceof OpenHand
                    || step instanceof ThrowAt
                    || step instanceof Use)
        .reduce((earlier, later) -> later)
        .filter(Grab.class::isInstance)
        .map(step -> ((Grab) step).object());
  }
}
