package dev.deckle.studio.viewport;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.joint.Cord;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.PointEdits;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.ui.Icons;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/**
 * Draws what components mean but the level does not show: regions, views, paths and joints. Objects
 * come in the world's space.
 */
record Guides(Document document, Sketch sketch) {
  static final Color PATH = Color.web("#c58bff");
  static final Color JOINT = Color.web("#ff7ab8");

  private static final Color SOURCE = Color.web("#ffc46b");
  private static final Color REGION = Color.web("#2fd6c3");

  /** How long axes and arrows look, in pixels. */
  private static final double ARM = 48;

  /** Paths and cords, which show whether or not their object is selected. */
  void paintLines() {
    document.arrangement().stream()
        .flatMap(level -> level.objects().stream())
        .filter(object -> object.has(Mover.class) || object.has(Joint.class))
        .map(document.family()::inWorld)
        .filter(object -> !object.hiddenInStudio())
        .forEach(
            object -> {
              List<Vec3> route = PointEdits.route(object);
              IntStream.range(1, route.size())
                  .forEach(i -> sketch.line(route.get(i - 1), route.get(i), PATH, 1.5));
              object.component(Joint.class).ifPresent(joint -> paintJoint(object, joint));
            });
  }

  /** Their reach always shows, since a puzzle is judged by it. */
  void paintMounts() {
    document.arrangement().stream()
        .flatMap(level -> level.objects().stream())
        .filter(object -> object.has(MountPoint.class))
        .map(document.family()::inWorld)
        .filter(object -> !object.hiddenInStudio())
        .forEach(
            object -> {
              sketch.circle(
                  object.placement().position(),
                  object.component(MountPoint.class).orElseThrow().reach(),
                  REGION);
              sketch.marker(
                  object.placement().position(), Icons.of(MountPoint.class), SceneBoard.MARKER);
            });
  }

  /** For an object that is selected, or that has no model. */
  void paintReach(SceneObject object) {
    Pose pose = object.placement().pose();
    Affine unscaled = Affine.of(pose, Vec3.ONE);
    for (Component component : object.components()) {
      if (component instanceof Zone zone) {
        sketch.box(Bounds.centred(zone.size()), object.placement().toWorld(), REGION);

      } else if (component instanceof Water water && !water.endless()) {
        paintWater(object.placement(), water);
      } else if (component instanceof Checkpoint checkpoint) {
        sketch.box(checkpoint.box(), unscaled, REGION);
        paintAhead(pose);
      } else if (component instanceof Spawner spawner) {
        sketch.box(Bounds.centred(spawner.spread()), unscaled, REGION);
        paintAhead(pose);
      } else if (component instanceof Emitter emitter) {
        paintSources(object, emitter);
      } else if (component instanceof Signboard board) {
        Signboard.Face face =
            board.face(
                document.project().find(board.screen(), Screen.class).orElseGet(Screen::new),
                pose,
                object.placement().scale());
        sketch.box(
            Bounds.centred(new Vec3(face.width(), face.height(), 0)),
            Affine.of(face.middle(), Vec3.ONE),
            REGION);
        sketch.arrow(
            face.middle().position(),
            face.middle().toWorld(Vec3.BACK.times(face.height() / 2)),
            REGION);
      } else if (component instanceof Companion companion && companion.uses("throughWalls")) {
        paintRing(pose.position(), companion.findDistance(), REGION);

      } else if (component instanceof Linkable character) {
        document
            .meshOf(object)
            .flatMap(mesh -> character.outlineOf(object.placement().scale(), () -> mesh))
            .ifPresent(
                outline ->
                    sketch.loop(
                        outline.corners().stream().map(pose::toWorld).toList(), REGION, 2, 0));
      } else if (component instanceof Viewpoint camera) {
        paintView(camera, unscaled);
      } else if (component instanceof SoundSource source) {
        document
            .project()
            .find(source.sound(), SoundEvent.class)
            .ifPresent(
                sound -> {
                  paintRing(pose.position(), sound.near(), REGION);
                  paintRing(pose.position(), sound.far(), REGION.deriveColor(0, 1, 1, 0.5));
                });
      } else if (component instanceof Mover mover) {
        paintStops(object, mover);
      } else if (component instanceof Joint joint && joint.kind() == Joint.Kind.HINGE) {
        paintSwing(object, joint);
      }
    }
  }

  private void paintSources(SceneObject object, Emitter emitter) {
    Placement placement = object.placement();
    Vec3 middle =
        document
            .meshOf(object)
            .map(mesh -> placement.toWorld().point(mesh.bounds().centre()))
            .orElse(placement.position());
    Quat turn = placement.pose().rotation();
    Pose source = new Pose(middle.plus(turn.turn(emitter.offset())), turn);
    document.project().find(emitter.effect(), ParticleEffect.class).stream()
        .flatMap(effect -> effect.layers().stream())
        .filter(layer -> !layer.isRibbon())
        .flatMap(layer -> layer.emission().outline().stream())
        .forEach(line -> sketch.trail(line.stream().map(source::toWorld).toList(), SOURCE, 1, 0));
  }

  /** Its shore, its bottom, and how far its current goes in a second. */
  private void paintWater(Placement placement, Water water) {
    Affine toWorld = placement.toWorld();
    Vec3 down = Vec3.UP.times(-water.size().y());
    List<Vec3> shore = water.shore();
    sketch.path(shore.stream().map(toWorld::point).toList(), REGION);
    sketch.trail(shore.stream().map(down::plus).map(toWorld::point).toList(), REGION, 1, 5);
    for (int i = 0; i < 4; i++) {
      Vec3 corner = shore.get(i * (shore.size() - 1) / 4);
      sketch.line(toWorld.point(corner), toWorld.point(corner.plus(down)), REGION, 1);
    }
    if (water.current().length() > 0) {
      sketch.arrow(placement.position(), placement.pose().toWorld(water.current()), REGION);
    }
  }

  private void paintRing(Vec3 centre, double radius, Color colour) {
    sketch.path(
        IntStream.rangeClosed(0, 72)
            .mapToObj(i -> centre.plus(Quat.around(Vec3.UP, 5 * i).turn(Vec3.RIGHT.times(radius))))
            .toList(),
        colour);
  }

  private void paintAhead(Pose pose) {
    sketch.arrow(pose.position(), pose.ahead().at(1), REGION);
  }

  private void paintView(Viewpoint camera, Affine toWorld) {
    double half = Math.tan(Math.toRadians(camera.fieldOfView() / 2));
    Bounds picture =
        new Bounds(new Vec3(-half * 16 / 9, -half, -1), new Vec3(half * 16 / 9, half, -1));
    sketch.box(picture, toWorld, Color.WHITE);
    picture
        .corners()
        .forEach(corner -> sketch.line(toWorld.origin(), toWorld.point(corner), Color.WHITE, 1));
  }

  /** Its outline at each point, to judge gaps by. */
  private void paintStops(SceneObject object, Mover mover) {
    Placement placement = object.placement();
    Bounds outline = new Picking(document).localBounds(object);
    sketch.path(PointEdits.route(object), PATH);
    mover
        .points()
        .forEach(
            point ->
                sketch.box(
                    outline,
                    placement.at(placement.pose().toWorld(point)).toWorld(),
                    PATH.deriveColor(0, 1, 1, 0.6)));
  }

  private void paintJoint(SceneObject object, Joint joint) {
    Optional<Placement> other = PointEdits.joinedTo(joint, document).map(SceneObject::placement);
    Vec3 near = joint.nearEnd(object.placement());
    if (joint.isCord()) {
      Vec3 far = joint.farEnd(object.placement(), other.orElse(null));
      sketch.path(Cord.line(joint, near, far, joint.length()), Color.web(joint.colour().hex()));
      sketch.dot(far, JOINT);
    } else {
      other.ifPresent(to -> sketch.line(near, to.position(), JOINT, 1));
      if (joint.kind() == Joint.Kind.HINGE) {
        Vec3 arm = axis(object, joint).times(ARM * sketch.lens().metresPerPixel(near));
        sketch.path(List.of(near.minus(arm), near.plus(arm)), JOINT);
      }
    }
    sketch.dot(near, JOINT);
  }

  /** The arc that its middle can turn through, with an arrow on the anticlockwise end. */
  private void paintSwing(SceneObject object, Joint joint) {
    Vec3 pivot = joint.nearEnd(object.placement());
    Vec3 axis = axis(object, joint);
    Vec3 out = Selecting.markerOf(object, new Picking(document)).minus(pivot).without(axis);
    Vec3 arm =
        (out.length() < 1e-3 ? axis.perpendicular() : out.unit())
            .times(Math.max(2 * out.length(), ARM * sketch.lens().metresPerPixel(pivot)));
    double least = joint.limited() ? joint.least() : 0;
    double most = joint.limited() ? joint.most() : 345;
    List<Vec3> arc =
        IntStream.rangeClosed(0, 32)
            .mapToObj(i -> pivot.plus(Quat.around(axis, least + (most - least) * i / 32).turn(arm)))
            .toList();
    sketch.path(arc, JOINT);
    sketch.arrow(arc.get(31), arc.get(32), JOINT);
    if (joint.limited()) {
      sketch.line(pivot, arc.get(0), JOINT, 1.5);
      sketch.line(pivot, arc.get(32), JOINT, 1.5);
    }
  }

  private static Vec3 axis(SceneObject object, Joint joint) {
    return object.placement().pose().rotation().turn(joint.axis().direction());
  }
}
