package dev.deckle.studio.viewport;

import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Workpiece;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;

/**
 * See-through copies of what is selected at each end of its motion, and of what fits its socket.
 * The level hides them as it would the real thing.
 */
final class Ghosts extends Group {
  private record Ghost(Mesh mesh, Placement placement, Color colour) {}

  private final FxMeshes meshes = new FxMeshes();
  private List<Ghost> shown = List.of();

  /**
   * {@code posed} is the level as it is drawn. A ghost is left out where the object is placed or
   * drawn.
   */
  void show(Document document, Family posed) {
    List<Ghost> ghosts = new ArrayList<>();
    for (Workpiece piece : HandMarks.chosen(document)) {
      Pose now =
          posed.flattened().object(piece.object().id()).orElse(piece.object()).placement().pose();
      piece
          .guide()
          .ifPresent(
              guide -> {
                Pose open = piece.poseAt(guide.most());
                Pose shut = piece.poseAt(guide.least());
                if (!coincide(open, now) && !coincide(open, piece.pose())) {
                  add(ghosts, piece.object(), open, HandMarks.OPEN, document);
                }
                if (!coincide(shut, now)
                    && !coincide(shut, piece.pose())
                    && !coincide(shut, open)) {
                  add(ghosts, piece.object(), shut, HandMarks.SHUT, document);
                }
              });
      piece
          .object()
          .component(Socket.class)
          .ifPresent(
              socket ->
                  document.family().flattened().objects().stream()
                      .filter(
                          item ->
                              item.component(Tags.class)
                                  .filter(
                                      tags ->
                                          socket.takes() != null
                                              && tags.tags().contains(socket.takes()))
                                  .isPresent())
                      .findFirst()
                      .ifPresent(
                          item ->
                              add(
                                  ghosts,
                                  item,
                                  now.toWorld(socket.seat(piece.scale())),
                                  HandMarks.SOCKET,
                                  document)));
    }
    if (!ghosts.equals(shown)) {
      shown = ghosts;
      getChildren()
          .setAll(
              ghosts.stream()
                  .map(ghost -> meshes.ghost(ghost.mesh, ghost.placement, ghost.colour))
                  .toList());
    }
  }

  private static boolean coincide(Pose one, Pose other) {
    Pose between = one.toLocal(other);
    return between.position().length() < 0.002 && between.rotation().radians().length() < 0.01;
  }

  private static void add(
      List<Ghost> ghosts, SceneObject whole, Pose pose, Color colour, Document document) {
    Stream.concat(
            Stream.of(whole),
            HandMarks.under(whole, document.family()).map(document.family()::inWorld))
        .forEach(
            part -> {
              Pose moved = pose.toWorld(whole.placement().pose().toLocal(part.placement().pose()));
              document
                  .meshOf(part)
                  .ifPresent(
                      mesh ->
                          ghosts.add(
                              new Ghost(
                                  mesh,
                                  new Placement(
                                      moved.position(),
                                      moved.rotation().degrees(),
                                      part.placement().scale()),
                                  colour)));
            });
  }
}
