package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Overlay;
import dev.deckle.runtime.run.EarlyTitle;
import dev.deckle.shared.math.Colour;
import java.util.List;

/** Draws a title screen once, before there is a game behind it. */
final class TitleCard {
  private TitleCard() {}

  static void draw(EarlyTitle title, LegacyApplication engine) {
    Camera camera = engine.getCamera();
    ViewPort port = new ViewPort("title", engine.getGuiViewPort().getCamera());
    Colour backdrop = title.backdrop();
    port.setBackgroundColor(
        new ColorRGBA(backdrop.red() / 255f, backdrop.green() / 255f, backdrop.blue() / 255f, 1));
    port.setClearFlags(true, true, true);
    Overlay overlay = new Overlay(new Materials(engine.getAssetManager()), port);
    overlay.picture().setTextSize(title.textSize());
    overlay.show(
        engine.getRenderer(),
        List.of(title.screen()),
        title.supplies(),
        null,
        Math.max(1, camera.getWidth()),
        Math.max(1, camera.getHeight()));
    engine.getRenderManager().renderViewPort(port, 0);
  }
}
