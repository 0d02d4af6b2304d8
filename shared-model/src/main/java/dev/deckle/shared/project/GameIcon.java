package dev.deckle.shared.project;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.Thumbnail;
import java.awt.image.BufferedImage;

/** Draws the icon of a game's window and program. */
public final class GameIcon {
  private GameIcon() {}

  /**
   * A square, in which the picture keeps its proportions. A game with no picture gets the built-in
   * one, in its menus' colours.
   */
  public static BufferedImage of(Project project, Pictures pictures, int size) {
    return project
        .find(project.settings().icon(), Texture.class)
        .flatMap(new Wardrobe(project, pictures)::picture)
        .flatMap(picture -> Thumbnail.of(picture, size))
        .orElseGet(() -> builtIn(project.settings().menus(), size));
  }

  /** A block that is cut in two, on a rounded tile. */
  public static BufferedImage builtIn(GameMenus menus, int size) {
    BufferedImage icon = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    java.awt.Graphics2D pen = icon.createGraphics();
    pen.setRenderingHint(
        java.awt.RenderingHints.KEY_ANTIALIASING, java.awt.RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        java.awt.RenderingHints.KEY_STROKE_CONTROL, java.awt.RenderingHints.VALUE_STROKE_PURE);
    pen.scale(size / 100.0, size / 100.0);
    pen.setColor(new java.awt.Color(menus.buttons().rgb()));
    pen.fill(new java.awt.geom.RoundRectangle2D.Double(4, 4, 92, 92, 40, 40));
    pen.setColor(new java.awt.Color(menus.letters().rgb()));
    pen.fillPolygon(new int[] {24, 68, 68, 24}, new int[] {63, 45, 78, 78}, 4);
    pen.fillPolygon(new int[] {31, 75, 75, 31}, new int[] {22, 22, 34, 52}, 4);
    pen.dispose();
    return icon;
  }
}
