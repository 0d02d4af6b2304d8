package dev.deckle.runtime.present.post;

import com.jme3.material.RenderState;
import com.jme3.math.Vector2f;
import com.jme3.renderer.RenderManager;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.Filters;
import java.util.ArrayList;
import java.util.List;

/**
 * Spreads a picture's bright parts: halves them again and again, and blends each size back into the
 * one before.
 */
final class Bloom {
  /** The sizes are fixed shares of the height, so that a glow looks the same in any window. */
  private static final int TALLEST = 192;

  private static final int SIZES = 5;

  private final Filter brights;
  private final Filter halve;
  private final Filter enlarge;
  private final List<Canvas> sizes = new ArrayList<>();

  Bloom(Materials materials) {
    brights = new Filter(materials, "Bloom");
    brights.material().setBoolean("Brights", true);
    halve = new Filter(materials, "Bloom");
    enlarge = new Filter(materials, "Bloom");
    enlarge.material().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
  }

  /** Returns the glow, in linear light. */
  Canvas of(RenderManager renderManager, Canvas picture, Filters filters) {
    if (sizes.isEmpty()) {
      for (int i = 0; i < SIZES; i++) {
        int height = TALLEST >> i;
        int width =
            (int)
                Numbers.clamp((double) height * picture.width() / picture.height(), 1, 8 * height);
        sizes.add(
            new Canvas(
                renderManager.getRenderer(), width, height, com.jme3.texture.Image.Format.RGBA16F));
      }
    }
    brights.material().setFloat("From", (float) Numbers.clamp(filters.bloomFrom(), 0, 1));
    blur(renderManager, brights, picture, sizes.get(0), 1 / 3f);
    for (int i = 1; i < SIZES; i++) {
      blur(renderManager, halve, sizes.get(i - 1), sizes.get(i), 0.4f);
    }
    enlarge
        .material()
        .setFloat("Share", (float) (0.2 + 0.65 * Numbers.clamp(filters.bloomSpread(), 0, 1)));
    for (int i = SIZES - 1; i > 0; i--) {
      blur(renderManager, enlarge, sizes.get(i), sizes.get(i - 1), 1);
    }
    return sizes.get(0);
  }

  /** {@code reach} is in the target's pixels. */
  private static void blur(
      RenderManager renderManager, Filter filter, Canvas from, Canvas to, float reach) {
    filter.material().setVector2("Reach", new Vector2f(reach / to.width(), reach / to.height()));
    filter.draw(renderManager, from, to);
  }

  void dispose() {
    sizes.forEach(Canvas::dispose);
    sizes.clear();
  }
}
