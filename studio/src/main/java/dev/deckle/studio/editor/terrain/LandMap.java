package dev.deckle.studio.editor.terrain;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.LandChunk;
import dev.deckle.shared.terrain.Planting;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.LandColours;
import dev.deckle.studio.tool.LandPlan;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

/**
 * The chunks round the shown distance from above, with what stands on them. The land runs to the
 * right, and a drag goes along it.
 */
final class LandMap extends Board {
  static final double CAPTION = 18;

  /** About how many cells are worked out, so that it keeps up with a drag. */
  private static final int CELLS = 60_000;

  /** The share of the map that is behind the shown distance. */
  private static final double BEHIND = 0.2;

  private static final double LABEL_SPACING = 90;

  private record Wish(LandPlan plan, List<Texture> textures, long first, int count) {}

  private record Drawn(Image image, List<Planting> plantings) {}

  private final Document document;
  private final Vantage vantage;
  private final Latest<Wish, Drawn> maps;
  private volatile Wardrobe wardrobe;

  LandMap(Workbench workbench, Vantage vantage) {
    super(workbench.document());
    document = workbench.document();
    this.vantage = vantage;
    wardrobe = new Wardrobe(document.project(), document.folder().models());
    maps =
        new Latest<>(
            this::draw,
            this::repaint,
            failure -> workbench.jobs().report("The map cannot be drawn", failure));
    setId("land-map");
    setCursor(Cursor.H_RESIZE);
    setOnScroll(event -> go(event.getDeltaY() + event.getDeltaX(), vantage.distance().get()));
  }

  /** That of a row of the scatter, on the map and in the table. */
  static Color colourOf(int row) {
    return Color.hsb(330 + 83.0 * row, 0.75, 1);
  }

  static void caption(GraphicsContext pen, String words, double left, double top) {
    Text measured = new Text(words);
    measured.setFont(pen.getFont());
    pen.setFill(Color.rgb(12, 16, 22, 0.55));
    pen.fillRect(left, top, measured.getLayoutBounds().getWidth() + 12, CAPTION);
    pen.setFill(Color.WHITE);
    pen.fillText(words, left + 6, top + CAPTION / 2);
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    vantage
        .plan()
        .ifPresent(
            plan -> {
              Chunking chunking = plan.terrain().chunking();
              Ruler along = ruler(chunking);
              long first = chunking.indexAt(along.value(0));
              wardrobe = new Wardrobe(document.project(), document.folder().models());
              maps.ask(
                      new Wish(
                          plan,
                          document.project().all(Texture.class),
                          first,
                          (int) (chunking.indexAt(along.value(getWidth())) - first + 1)))
                  .ifPresent(found -> paintLand(pen, along, found.question(), found.answer()));
              paintScale(pen, theme, along);
            });
  }

  @Override
  protected Drag press(MouseEvent event) {
    double start = vantage.distance().get();
    return (at, snap) -> go(at.x() - event.getX(), start);
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    go(right, vantage.distance().get());
  }

  @Override
  protected boolean key(KeyEvent event) {
    return Focus.types(event);
  }

  private void go(double pixels, double from) {
    vantage
        .plan()
        .ifPresent(plan -> vantage.goTo(from - pixels / ruler(plan.terrain().chunking()).scale()));
  }

  private double landHeight() {
    return Math.max(1, getHeight() - CAPTION);
  }

  private Ruler ruler(Chunking chunking) {
    double length =
        Math.min(
            getWidth() / landHeight() * chunking.width(),
            Math.max(1, (double) CELLS / chunking.columns() / chunking.rows()) * chunking.depth());
    double start = vantage.distance().get() - BEHIND * length;
    return Ruler.spanning(start, start + length, 0, getWidth());
  }

  private void paintLand(GraphicsContext pen, Ruler along, Wish wish, Drawn drawn) {
    Terrain terrain = wish.plan.terrain();
    double depth = terrain.chunking().depth();
    pen.drawImage(
        drawn.image,
        along.pixel(wish.first * depth),
        0,
        wish.count * depth * along.scale(),
        landHeight());

    for (Planting planting : drawn.plantings) {
      Vec3 spot = planting.placement().position();
      double x = along.pixel(-spot.z());
      double y = (spot.x() / terrain.chunking().width() + 0.5) * landHeight();
      double radius = planting.isLandmark() ? 4 : 1.6;
      pen.setFill(Color.rgb(12, 16, 22, 0.7));
      pen.fillOval(x - radius - 0.8, y - radius - 0.8, 2 * radius + 1.6, 2 * radius + 1.6);
      pen.setFill(planting.isLandmark() ? Color.WHITE : colourOf(planting.row()));
      pen.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }

  private void paintScale(GraphicsContext pen, Theme theme, Ruler along) {
    double step = along.step(LABEL_SPACING);
    pen.setFill(theme.muted());
    for (long mark = (long) Math.ceil(along.value(0) / step);
        mark * step < along.value(getWidth());
        mark++) {
      double x = Math.floor(along.pixel(mark * step));
      pen.fillRect(x, landHeight(), 1, 7);
      pen.fillText(Vantage.inWords(mark * step), x + 4, landHeight() + CAPTION / 2);
    }
    pen.setFill(Sketch.SELECTED);
    pen.fillRect(Math.floor(along.pixel(vantage.distance().get())) - 0.5, 0, 2, landHeight());
  }

  private Drawn draw(Wish wish) {
    Land land = wish.plan.land();
    LandColours colours = LandColours.of(land.terrain().bands(), wardrobe);
    int across = land.terrain().chunking().columns() + 1;
    int rows = land.terrain().chunking().rows();
    WritableImage image = new WritableImage(rows * wish.count, across);
    List<Planting> plantings = new ArrayList<>();
    for (int i = 0; i < wish.count; i++) {
      LandChunk chunk = land.chunk(wish.first + i);
      plantings.addAll(chunk.plantings());
      for (int point = 0; point < rows * across; point++) {
        image
            .getPixelWriter()
            .setArgb(
                (i + 1) * rows - 1 - point / across,
                point % across,
                colours.mapped(chunk.heights()[point], chunk.normal(point)));
      }
    }
    return new Drawn(image, plantings);
  }
}
