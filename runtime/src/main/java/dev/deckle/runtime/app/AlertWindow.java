package dev.deckle.runtime.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.project.GameIcon;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.ShapedText;
import dev.deckle.shared.text.Typesetter;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.List;

/**
 * The window of an {@link Alert}. It draws the built-in fonts with Java2D, so it needs no OpenGL
 * and none of the system's fonts.
 */
public final class AlertWindow {
  /**
   * Parts standard input into the language, the title, the button's words, a heading, and
   * paragraphs.
   */
  static final String BETWEEN = "\f";

  private static final int WIDTH = 640;
  private static final int MARGIN = 28;
  private static final int LINE = WIDTH - 2 * MARGIN;
  private static final int GAP = 12;
  private static final Color BACKDROP = new Color(0x10151c);
  private static final Color BUTTON = new Color(0x2f6fd0);

  private final Path2D letters = new Path2D.Float();
  private final RoundRectangle2D button;

  private AlertWindow(String languageTag, String close, List<String> paragraphs) {
    Typesetter type = new Typesetter(List.of(), none -> FontFile.builtIn(), languageTag);
    double top = MARGIN;
    for (String paragraph : paragraphs) {
      double size = top == MARGIN ? 21 : 15;
      boolean isLog = paragraph.equals(paragraphs.get(paragraphs.size() - 1));
      ShapedText text =
          type.shape(isLog ? brokenAtFolders(paragraph, type, size) : paragraph, null, size, LINE);
      write(text, MARGIN, top);
      top += paragraph.isEmpty() ? 0 : text.height() + GAP;
    }
    button = new RoundRectangle2D.Double(WIDTH - MARGIN - 150, top + GAP, 150, 40, 16, 16);
    ShapedText label = type.shape(close, null, 17, button.getWidth());
    write(label, button.getCenterX() - label.width() / 2, button.getCenterY() - label.height() / 2);
  }

  public static void main(String[] arguments) throws IOException {
    List<String> parts = List.of(new String(System.in.readAllBytes(), UTF_8).split(BETWEEN, -1));
    AlertWindow window =
        new AlertWindow(parts.get(0), parts.get(2), parts.subList(3, parts.size()));
    EventQueue.invokeLater(() -> window.show(parts.get(1)));
  }

  /** The rules for prose would break a path after its drive, and at no backslash. */
  static String brokenAtFolders(String path, Typesetter type, double size) {
    StringBuilder lines = new StringBuilder();
    for (String folder : path.split("(?<=[/\\\\])", -1)) {
      String line = lines.substring(lines.lastIndexOf("\n") + 1);
      boolean fits =
          line.isEmpty()
              || type.shape(line + folder, null, size, Double.POSITIVE_INFINITY).width() <= LINE;
      lines.append(fits ? "" : "\n").append(folder);
    }
    return lines.toString();
  }

  private void write(ShapedText text, double left, double top) {
    letters.append(
        AffineTransform.getTranslateInstance(left, top).createTransformedShape(text.outline(0)),
        false);
  }

  private void show(String title) {
    Frame frame = new Frame(title);
    Canvas canvas =
        new Canvas() {
          @Override
          public void paint(Graphics graphics) {
            draw((Graphics2D) graphics);
          }
        };
    canvas.setBackground(BACKDROP);
    canvas.setPreferredSize(new Dimension(WIDTH, (int) button.getMaxY() + MARGIN));
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent click) {
            if (button.contains(click.getPoint())) {
              frame.dispose();
            }
          }
        });
    canvas.addKeyListener(
        new KeyAdapter() {
          // A player who is still hammering on Space must not close it unread.
          @Override
          public void keyPressed(KeyEvent key) {
            if (key.getKeyCode() == KeyEvent.VK_ENTER || key.getKeyCode() == KeyEvent.VK_ESCAPE) {
              frame.dispose();
            }
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            frame.dispose();
          }

          @Override
          public void windowClosed(WindowEvent event) {
            System.exit(0);
          }
        });
    frame.add(canvas);
    frame.setIconImage(GameIcon.builtIn(new GameMenus(), 64));
    frame.setResizable(false);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    canvas.requestFocus();
  }

  private void draw(Graphics2D pen) {
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setColor(BUTTON);
    pen.fill(button);
    pen.setColor(Color.WHITE);
    pen.fill(letters);
  }
}
