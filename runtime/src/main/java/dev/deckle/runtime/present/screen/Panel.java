package dev.deckle.runtime.present.screen;

import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;

/** Layers on a sheet that floats in the world, and that nothing there hides. */
public final class Panel {
  private final DrawnSpace space;
  private final Geometry quad = new Geometry("panel", new Quad(1, 1));
  private final Sheet sheet = new Sheet();
  private final int across;
  private final int down;

  /** The size is in pixels. */
  public Panel(DrawnSpace space, Materials materials, int across, int down) {
    this.space = space;
    this.across = across;
    this.down = down;
    quad.setMaterial(materials.create("Panel"));
    quad.setCullHint(Spatial.CullHint.Always);
    space.attachChild(quad);
  }

  /** With no layers it costs nothing. */
  public void show(
      Renderer renderer, List<? extends Layer> layers, Supplies supplies, Signboard.Face face) {
    quad.setCullHint(layers.isEmpty() ? Spatial.CullHint.Always : Spatial.CullHint.Inherit);
    if (!layers.isEmpty()) {
      sheet.show(renderer, layers, supplies, across, down);
      quad.getMaterial().setTexture("Picture", sheet.texture());
      space.put(quad, new Pose(face.at(0, 1), face.middle().rotation()));
      quad.setLocalScale((float) face.width(), (float) face.height(), 1);
    }
  }

  /** What was last shown. */
  public ScreenPicture picture() {
    return sheet.picture();
  }
}
