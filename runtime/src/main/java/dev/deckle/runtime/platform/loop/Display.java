package dev.deckle.runtime.platform.loop;

import com.jme3.app.LegacyApplication;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.runtime.present.screen.Overlay;
import dev.deckle.runtime.sim.Spectacle;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws a game, and what lies over it, into an engine's two view ports. It outlasts any one game.
 */
public final class Display {
  private final LegacyApplication engine;
  private final Artwork pictures;
  private final Scenery scenery;
  private final Overlay overlay;
  private Project worn;

  public Display(LegacyApplication engine, Game first, Artwork pictures) {
    this.engine = engine;
    this.pictures = pictures;
    worn = first.dubbed();
    Materials materials = new Materials(engine.getAssetManager());
    scenery =
        new Scenery(
            first.level().sky(),
            materials,
            new Wardrobe(worn, pictures),
            List.of(new View(engine.getViewPort())));
    overlay = new Overlay(materials, engine.getGuiViewPort());
  }

  @SuppressWarnings(
      "ReferenceEquality") // A game only has another project after a live edit, or in another
  // language.
  public void draw(Playback playback, List<Layer> layers) {
    Game game = playback.game();
    if (worn != game.dubbed()) {
      worn = game.dubbed();
      scenery.dress(new Wardrobe(worn, pictures));
    }
    InputFrame input = playback.newest();
    Supplies supplies = game.project().supplies(pictures, game.texts().language().tag());
    scenery.prepare(engine.getRenderManager(), game, playback.share(), input, supplies);
    Vec3 blade =
        game.world().inHand().isPresent()
            ? input.head().rotation().inverse().turn(input.hand().aim().rotation().turn(Vec3.UP))
            : Vec3.ZERO;
    Spectacle spectacle = game.world().spectacle();
    /* A shake stands still with the game, and would leave the pause menu askew. */
    overlay.shift(
        playback.run().menus().isOpen()
            ? Vec3.ZERO
            : Tremor.ofHud(spectacle.tremors(), spectacle.timeAt(playback.share())));
    overlay.show(
        engine.getRenderer(),
        Stream.concat(layers.stream(), playback.run().notices().stream()).toList(),
        supplies,
        game.camera().isEmpty() && game.viewer().isEmpty() && hasReticle(game.world())
            ? blade
            : null,
        Math.max(1, engine.getCamera().getWidth()),
        Math.max(1, engine.getCamera().getHeight()));
    engine.getRenderManager().render(0, true);
    point(playback);
  }

  /** The pointer is on the uppermost menu, or else on the sign that is aimed at. */
  private void point(Playback playback) {
    ScreenLayout menu =
        overlay.picture().layouts().stream()
            .filter(layout -> layout.shown().isMenu())
            .reduce((lower, upper) -> upper)
            .orElse(null);
    Sign.Aim aim = menu == null ? playback.game().screens().aim().orElse(null) : null;
    ScreenPicture sign = aim == null ? null : scenery.signs().pictureOf(aim.sign()).orElse(null);
    if (sign == null) {
      playback.controls().see(overlay.picture(), menu, null);
    } else {
      playback.controls().see(sign, sign.layouts().get(0), aim);
    }
  }

  /** From the side, the middle of the picture is not what is aimed at. */
  private static boolean hasReticle(World world) {
    return world.presence().view() == Player.View.FIRST_PERSON
        || (world.presence().view() == Player.View.FOLLOW && world.inHand().isPresent());
  }
}
