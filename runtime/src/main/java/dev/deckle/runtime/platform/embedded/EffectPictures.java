package dev.deckle.runtime.platform.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jme3.app.LegacyApplication;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.EffectStage;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Showcase;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the particle editor's pictures, apart from any game that is running. */
final class EffectPictures {
  private static final int SAMPLES = 4;

  private final LegacyApplication engine;
  private final Pictures pictures;

  private final ViewPort port = new ViewPort("effect", new Camera(1, 1));
  private final EffectStage stage;
  private @Nullable Offscreen offscreen;
  private List<Object> dressedFor = List.of();

  EffectPictures(LegacyApplication engine, Pictures pictures) {
    this.engine = engine;
    this.pictures = pictures;

    port.setClearFlags(true, true, true);
    stage = new EffectStage(new Materials(engine.getAssetManager()), new View(port));
  }

  /** Textures come from the project, where one has been sent. */
  FromPlayer.EffectFrame draw(
      ToPlayer.ShowEffect wish, @Nullable Project project, ByteBuffer into) {
    ToPlayer.Size size = wish.size();
    if (offscreen == null || !offscreen.fits(size)) {
      Optional.ofNullable(offscreen).ifPresent(Offscreen::dispose);
      offscreen = new Offscreen(engine, List.of(port), size.width(), size.height(), SAMPLES);
    }
    List<Object> wanted =
        List.of(
            wish.effect(),
            wish.carried(),
            project == null ? List.of() : project.all(dev.deckle.shared.material.Texture.class));
    if (!wanted.equals(dressedFor)) {
      dressedFor = wanted;
      stage.dress(
          new Showcase(
              Decoder.decodeExpanded(
                  "The effect", wish.effect().getBytes(UTF_8), ParticleEffect.class),
              wish.carried()),
          new Wardrobe(project == null ? Project.of(new Settings()) : project, pictures));
    }
    int particles =
        stage.prepare(
            wish.time(), wish.eye(), new Viewpoint(wish.fieldOfView()), wish.sky(), wish.dark());
    engine.getRenderManager().renderViewPort(port, 0);
    offscreen.readInto(into);
    return new FromPlayer.EffectFrame(
        new FromPlayer.Frame(0, size.width(), size.height()), particles);
  }
}
