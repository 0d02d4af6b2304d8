package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.Yard;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.project.Wardrobe;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Pictures of a yard from any head, through a square lens whose edges are half a metre aside for
 * each metre ahead.
 */
final class Sitting {
  static final int SIDE = 128;

  private final Yard yard;
  private final Game game;
  private PlayerSettings chosen = PlayerSettings.NONE;
  private Pose eye = Pose.ORIGIN;
  private Picture picture;

  Sitting(Yard yard, int ticks) {
    this.yard = yard;
    game = new Game(yard.project, yard, yard.level(), "en");
    for (int i = 0; i < ticks; i++) {
      game.step(still());
    }
  }

  Sitting choosing(PlayerSettings settings) {
    chosen = settings;
    return this;
  }

  /** Every texture is this picture. */
  Sitting texturedWith(Picture every) {
    picture = every;
    return this;
  }

  Sitting through(Pose fromHead) {
    eye = fromHead;
    return this;
  }

  /** A frame is prepared from each head in turn, and the last is drawn. */
  Photo from(Pose... heads) {
    Lens lens = new Lens(eye, -0.5, 0.5, -0.5, 0.5, List.of());
    return new Photo(
        Photographer.picture(
            SIDE,
            SIDE,
            engine -> {
              Scenery scenery =
                  new Scenery(
                      new Materials(engine.getAssetManager()),
                      new Wardrobe(yard.project, texture -> picture),
                      List.of(new View(engine.getViewPort(), lens)));
              scenery.follow(chosen, yard.project);
              for (Pose head : heads) {
                scenery.prepare(engine.getRenderManager(), game, 1, still(), null, head);
              }
              engine.getRenderManager().renderViewPort(engine.getViewPort(), 0);
            }),
        heads[heads.length - 1].toWorld(eye));
  }

  private static InputFrame still() {
    return InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false);
  }

  record Photo(BufferedImage picture, Pose eye) {
    /** Where a point would be with no bend. */
    Colour at(Vec3 point) {
      Vec3 seen = eye.toLocal(point);
      double scale = SIDE / -seen.z();
      return new Colour(
          picture.getRGB(
                  (int) (SIDE / 2.0 + seen.x() * scale), (int) (SIDE / 2.0 - seen.y() * scale))
              & 0xffffff);
    }

    List<Colour> pixels() {
      return Arrays.stream(picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
          .mapToObj(rgb -> new Colour(rgb & 0xffffff))
          .toList();
    }

    /** The pixels that differ by more than some levels of a channel. */
    long countUnlike(Photo other, int levels) {
      List<Colour> own = pixels();
      List<Colour> others = other.pixels();
      return IntStream.range(0, own.size())
          .filter(
              i -> {
                Colour a = own.get(i);
                Colour b = others.get(i);
                return Math.max(
                        Math.abs(a.red() - b.red()),
                        Math.max(Math.abs(a.green() - b.green()), Math.abs(a.blue() - b.blue())))
                    > levels;
              })
          .count();
    }
  }
}
