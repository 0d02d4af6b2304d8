package dev.deckle.runtime.platform.embedded;

import com.jme3.app.LegacyApplication;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Overlook;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.screen.paint.Artwork;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws the terrain editor's pictures, apart from any game that is running. */
final class LandPictures {
  private final LegacyApplication engine;
  private final ViewPort port = new ViewPort("land", new Camera(1, 1));
  private @Nullable Scenery scenery;
  private @Nullable Offscreen offscreen;
  private @Nullable Overlook overlook;
  private List<?> madeFor = List.of();

  LandPictures(LegacyApplication engine) {
    this.engine = engine;
    port.setClearFlags(true, true, true);
  }

  <C extends Meshes & Artwork> FromPlayer.LandFrame draw(
      ToPlayer.ShowLand wish, Project project, C content, ByteBuffer into) {
    ToPlayer.Size size = wish.size();
    if (offscreen == null || !offscreen.fits(size)) {
      Optional.ofNullable(offscreen).ifPresent(Offscreen::dispose);
      offscreen = new Offscreen(engine, List.of(port), size.width(), size.height(), 1);
    }
    // Chunks land at once only at the start, so another distance takes another game.
    List<?> wanted =
        List.of(project, wish.terrain(), Optional.ofNullable(wish.level()), wish.distance());
    boolean fresh = !wanted.equals(madeFor);
    if (overlook == null || fresh) {
      overlook =
          new Overlook(
              project, content, wish.terrain(), wish.level(), wish.distance(), wish.fieldOfView());
      madeFor = wanted;
    }
    Game game = overlook.seenFrom(wish.eye());
    Wardrobe wardrobe = new Wardrobe(game.project(), content);
    if (scenery == null) {
      scenery =
          new Scenery(new Materials(engine.getAssetManager()), wardrobe, List.of(new View(port)));
    } else if (fresh) {
      scenery.dress(wardrobe);
    }
    scenery.follow(PlayerSettings.NONE, game.project());
    scenery.prepare(
        engine.getRenderManager(),
        game,
        1,
        InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false),
        game.project().supplies(content, project.settings().sourceLanguage()),
        null);
    engine.getRenderManager().renderViewPort(port, 0);
    offscreen.readInto(into);
    return new FromPlayer.LandFrame(new FromPlayer.Frame(0, size.width(), size.height()));
  }
}
