package dev.deckle.studio.viewport;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.hand.GuidePath;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/**
 * Draws how hands work an object: its track or arc with the detents, its socket, and how far off it
 * can be reached.
 */
public record HandMarks(Sketch sketch) {
  public static final Color OPEN = Color.web("#45c8ff");
  public static final Color SHUT = Color.web("#ff8a65");
  public static final Color AXIS = Color.web("#ff7ab8");
  public static final Color SOCKET = Color.web("#c58bff");
  public static final Color REACH = Color.web("#dfe6ee");

  /** More would only hide each other. */
  private static final int MOST = 6;

  /**
   * What hands work among the selected objects and their parts. Under a selected object with very
   * many, such as a room, none are.
   */
  static List<Workpiece> chosen(Document document) {
    Family family = document.family();
    return document.selected(SceneObject.class).stream()
        .limit(MOST)
        .flatMap(
            selected -> {
              List<SceneObject> parts =
                  under(selected, family).filter(Workpiece::isHandled).limit(MOST + 1).toList();
              return Stream.concat(
                  Stream.of(selected).filter(Workpiece::isHandled),
                  parts.size() > MOST ? Stream.empty() : parts.stream());
            })
        .distinct()
        .map(family::inWorld)
        .filter(object -> !object.hiddenInStudio())
        .map(object -> Workpiece.of(object, document))
        .toList();
  }

  /** All that is under an object, as it is stored. */
  public static Stream<SceneObject> under(SceneObject object, Family family) {
    return family.childrenOf(object).stream()
        .flatMap(child -> Stream.concat(Stream.of(child), under(child, family)));
  }

  public void paint(Workpiece piece) {
    piece.guide().ifPresent(guide -> paint(new GuidePath(piece, guide, sketch.lens())));
    piece
        .object()
        .component(Socket.class)
        .ifPresent(
            socket -> {
              Vec3 seat = piece.pose().toWorld(socket.seat(piece.scale())).position();
              ring(
                  seat,
                  sketch.lens().orbit().pose().rotation().turn(Vec3.BACK),
                  socket.radius(),
                  SOCKET,
                  0);
              ring(seat, Vec3.UP, socket.radius(), SOCKET, 4);
              sketch.dot(seat, SOCKET);
            });
  }

  public void paintReach(Workpiece piece) {
    piece
        .object()
        .component(Interactive.class)
        .ifPresent(way -> ring(piece.middle(), Vec3.UP, way.reach(), REACH, 6));
  }

  private void paint(GuidePath path) {
    Guide guide = path.guide();
    if (guide instanceof Hinge) {
      sketch.trail(List.of(path.tip(), path.tip().towards(path.centre(), 2)), AXIS, 2, 0);
      sketch.trail(List.of(path.centre(), path.at(guide.least())), SHUT, 1.5, 0);
      sketch.trail(List.of(path.centre(), path.at(guide.most())), OPEN, 1.5, 0);
    } else {
      sketch.trail(List.of(path.at(guide.most()), path.tip()), AXIS, 1.5, 4);
    }
    sketch.trail(path.line(), OPEN, 2.5, 0);
    if (guide.detents() > 1) {
      IntStream.range(0, Math.min(guide.detents(), 360))
          .forEach(stop -> sketch.dot(path.at(guide.stop(stop)), Color.WHITE));
    }
    sketch.dot(path.at(guide.least()), SHUT);
    sketch.dot(path.at(guide.most()), OPEN);
  }

  private void ring(Vec3 centre, Vec3 normal, double radius, Color colour, double dash) {
    Vec3 arm = normal.perpendicular().times(radius);
    sketch.trail(
        IntStream.rangeClosed(0, 72)
            .mapToObj(i -> centre.plus(Quat.around(normal, 5 * i).turn(arm)))
            .toList(),
        colour,
        1.25,
        dash);
  }
}
