package dev.deckle.runtime.present.worn;

import com.jme3.renderer.Renderer;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Panel;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Deals the layers that a screen would lay over the view out to panels, which hang in the player's
 * room. A teleport or a turn therefore takes them along.
 */
public final class Panels {
  /** More than a headset has across a panel, so that letters are never stretched. */
  private static final int ACROSS = 1600;

  private static final int DOWN = 900;

  /**
   * In metres. A menu takes 64° of the view, and a HUD, whose corners must be seen at a glance,
   * 56°.
   */
  private static final double MENU_AWAY = 1.6;

  private static final double MENU_WIDTH = 2;
  private static final double HUD_AWAY = 1.2;
  private static final double HUD_WIDTH = 1.28;

  private final Trailing hudPlace = new Trailing(12, 0.2);
  private final Trailing menuPlace = new Trailing(50, 0.8);

  /** A tint covers what is shown before it, so that needs a panel behind the veil. */
  private final Panel underTint;

  private final Veil veil;
  private final Panel hud;
  private final Panel menu;
  private Signboard.@Nullable Face menuFace;

  public Panels(DrawnSpace space, Materials materials) {
    underTint = new Panel(space, materials, ACROSS, DOWN);
    veil = new Veil(space, materials);
    hud = new Panel(space, materials, ACROSS, DOWN);
    menu = new Panel(space, materials, ACROSS, DOWN);
  }

  /**
   * Hangs one frame's layers up.
   *
   * @param room where the player's room is in the world
   * @param head in that room
   */
  public void show(
      Renderer renderer,
      List<Layer> layers,
      Supplies supplies,
      Pose room,
      Pose head,
      Comfort comfort,
      double seconds) {
    int menus = 0;
    while (menus < layers.size() && !layers.get(menus).shown().isMenu()) {
      menus++;
    }
    int tinted = menus;
    while (tinted > 0 && !(layers.get(tinted - 1) instanceof Layer.Tint)) {
      tinted--;
    }
    List<Layer> covered = layers.subList(0, tinted);
    Signboard.Face ahead = face(room.toWorld(hudPlace.follow(head, seconds)), HUD_AWAY, HUD_WIDTH);
    underTint.show(
        renderer,
        covered.stream().filter(layer -> !(layer instanceof Layer.Tint)).toList(),
        supplies,
        ahead);
    veil.show(
        room.toWorld(head),
        covered.stream().filter(Layer.Tint.class::isInstance).map(Layer.Tint.class::cast).toList(),
        comfort);
    hud.show(renderer, layers.subList(tinted, menus), supplies, ahead);
    if (menuFace == null) {
      menuPlace.forget();
    }
    Pose before = menuPlace.follow(head, seconds);
    menuFace = menus < layers.size() ? face(before, MENU_AWAY, MENU_WIDTH) : null;
    menu.show(
        renderer,
        layers.subList(menus, layers.size()),
        supplies,
        face(room.toWorld(before), MENU_AWAY, MENU_WIDTH));
  }

  public void setTextSize(double size) {
    List.of(underTint, hud, menu).forEach(panel -> panel.picture().setTextSize(size));
  }

  /** Puts them all straight ahead again. */
  public void recentre() {
    hudPlace.forget();
    menuPlace.forget();
  }

  /** Where the open menus hang, in the room. */
  public Optional<Signboard.Face> menuFace() {
    return Optional.ofNullable(menuFace);
  }

  public ScreenPicture menuPicture() {
    return menu.picture();
  }

  private static Signboard.Face face(Pose viewer, double away, double width) {
    return new Signboard.Face(
        new Pose(viewer.ahead().at(away), viewer.rotation()), width, width * DOWN / ACROSS);
  }
}
