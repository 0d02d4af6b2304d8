package dev.deckle.shared.screen.paint;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.Sizes;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.screen.shown.Portrait;
import dev.deckle.shared.text.ShapedText;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Draws each kind of widget. */
final class WidgetPainter {
  private static final double DISABLED = 0.4;
  private static final double RING_GAP = 4;
  private static final double RING = 3;
  private static final double SCROLL_BAR = 4;

  /** The part of a slider or a switch that is not filled, over a light or a dark panel. */
  private static final Color GROOVE = new Color(0x80, 0x88, 0x94, 150);

  private final Supplies supplies;
  private final Stamps stamps = new Stamps();

  WidgetPainter(Supplies supplies) {
    this.supplies = supplies;
  }

  /** The pixels that a mark can touch. */
  Rect reach(Mark mark) {
    Placed placed = mark.placed();
    Rect own =
        mark.ring() == null ? placed.box() : placed.box().inset(-RING_GAP - RING, -RING_GAP - RING);
    if (placed.widget().kind() instanceof Lettered lettered && !placed.shown().text().isEmpty()) {
      // Accents, swashes and the outline can stand outside the lines.
      double overhang = placed.textSize() * 0.6 + lettered.legend().rim();
      own =
          own.around(
              wordsAt(placed, lettered.legend(), shaped(placed, lettered.legend()))
                  .inset(-overhang, -overhang));
    }
    Rect drawn = placed.drawn(own).within(placed.clip());
    double left = Math.floor(drawn.x() * mark.scale()) - 2;
    double top = Math.floor(drawn.y() * mark.scale()) - 2;
    return new Rect(
        left,
        top,
        Math.ceil(drawn.right() * mark.scale()) + 2 - left,
        Math.ceil(drawn.bottom() * mark.scale()) + 2 - top);
  }

  void paint(Mark mark, Graphics2D picture) {
    Placed placed = mark.placed();
    Widget widget = placed.widget();
    Graphics2D pen = (Graphics2D) picture.create();
    if (!placed.clip().equals(Rect.EVERYWHERE)) {
      Rect clip = placed.clip();
      pen.clipRect(
          (int) (clip.x() * mark.scale()),
          (int) (clip.y() * mark.scale()),
          (int) (clip.width() * mark.scale()),
          (int) (clip.height() * mark.scale()));
    }
    pen.scale(mark.scale(), mark.scale());
    pen.transform(placed.drawnBy());
    pen.setComposite(
        AlphaComposite.SrcOver.derive(
            (float)
                Numbers.clamp(
                    placed.shown().opacity() * (placed.shown().enabled() ? 1 : DISABLED), 0, 1)));
    plate(mark, pen);
    if (widget.kind() instanceof PictureWidget kind) {
      picture(mark, kind, pen);
    } else if (widget.kind() instanceof PortraitWidget kind) {
      portrait(mark, kind, pen);
    } else if (widget.kind() instanceof BarWidget bar) {
      bar(placed, bar, pen);
    } else if (widget.kind() instanceof SliderWidget) {
      slider(placed, pen);
    } else if (widget.kind() instanceof ToggleWidget toggle) {
      toggle(placed, toggle, pen);
    }
    if (widget.kind() instanceof Lettered lettered && !placed.shown().text().isEmpty()) {
      words(mark, lettered.legend(), pen);
    }
    if (placed.hidden() > 0) {
      scrollBar(placed, pen);
    }
    pen.dispose();
  }

  private static void plate(Mark mark, Graphics2D pen) {
    Widget widget = mark.placed().widget();
    Rect box = mark.placed().box();
    if (widget.solidity() > 0) {
      // It stops under its edge, or a hair of it would show round that.
      double under = Math.min(1, widget.edge() / 2);
      fill(
          pen,
          box.inset(under, under),
          widget.corners() - under,
          colour(widget.background(), widget.solidity() / 100));
    }
    Colour ring = mark.ring();
    if (ring != null) {
      fill(
          pen,
          box,
          widget.corners(),
          mark.pressed() ? colour(Colour.BLACK, 0.18) : colour(Colour.WHITE, 0.12));
      double out = RING_GAP + RING / 2;
      outline(pen, box.inset(-out, -out), widget.corners() + out, RING, ring);
    }
    if (widget.edge() > 0) {
      double half = Math.min(widget.edge(), Math.min(box.width(), box.height())) / 2;
      outline(pen, box.inset(half, half), widget.corners() - half, 2 * half, widget.edgeColour());
    }
  }

  private void words(Mark mark, Legend legend, Graphics2D pen) {
    Placed placed = mark.placed();
    ShapedText text = shaped(placed, legend);
    Rect at = wordsAt(placed, legend, text);
    Stamps.Stamp stamp =
        stamps.words(
            text,
            lean(legend, text),
            placed.widget().colour(),
            legend.rim() * placed.textSize() / legend.size(),
            legend.rimColour(),
            fineness(mark));
    Rect box = stamp.box();
    stamp(
        pen,
        stamp.image(),
        new Rect(at.x() + box.x(), at.y() + box.y(), box.width(), box.height()));
  }

  private void picture(Mark mark, PictureWidget kind, Graphics2D pen) {
    Rect inside = mark.placed().inside();
    Gauge.Extent own = supplies.picture(kind);
    double across = inside.width() / own.width();
    double down = inside.height() / own.height();
    double even =
        kind.fit() == PictureWidget.Fitting.WHOLE ? Math.min(across, down) : Math.max(across, down);
    double width =
        kind.fit() == PictureWidget.Fitting.STRETCH ? inside.width() : own.width() * even;
    double height =
        kind.fit() == PictureWidget.Fitting.STRETCH ? inside.height() : own.height() * even;
    if (kind.fit() == PictureWidget.Fitting.COVER) {
      pen.clip(shape(inside, 0));
    }
    supplies
        .pictureOf(kind)
        .filter(any -> !inside.isEmpty())
        .flatMap(
            picture ->
                stamps.picture(
                    picture,
                    width * fineness(mark),
                    height * fineness(mark),
                    mark.placed().widget().colour()))
        .ifPresent(
            image ->
                stamp(
                    pen,
                    image,
                    new Rect(
                        inside.middleX() - width / 2,
                        inside.middleY() - height / 2,
                        width,
                        height)));
  }

  private void portrait(Mark mark, PortraitWidget kind, Graphics2D pen) {
    Member member = mark.placed().shown().item().member();
    Rect inside = mark.placed().inside();
    Graphics2D faint = (Graphics2D) pen.create();
    if (member != null && member.placed() && kind.marks()) {
      AlphaComposite outer = (AlphaComposite) pen.getComposite();
      faint.setComposite(outer.derive(outer.getAlpha() * (float) DISABLED));
    }
    likeness(mark, member == null ? Portrait.NONE : member.portrait(), faint);
    faint.dispose();
    if (member != null && kind.marks() && member.placed()) {
      PartyMarks.placed(pen, inside, kind.markColour());
    } else if (member != null && kind.marks() && member.chosen()) {
      PartyMarks.chosen(pen, inside, kind.markColour());
    }
  }

  private void likeness(Mark mark, Portrait portrait, Graphics2D pen) {
    PictureWidget own = new PictureWidget(portrait.picture(), PictureWidget.Fitting.WHOLE);
    if (supplies.pictureOf(own).isPresent()) {
      picture(mark, own, pen);
      return;
    }
    Rect inside = mark.placed().inside();
    BufferedImage drawing = stamps.whole(portrait, () -> supplies.drawingOf(portrait)).orElse(null);
    if (drawing == null) {
      PartyMarks.unknown(pen, inside);
      return;
    }
    double even =
        Math.min(inside.width() / drawing.getWidth(), inside.height() / drawing.getHeight());
    Rect box =
        inside.inset(
            (inside.width() - even * drawing.getWidth()) / 2,
            (inside.height() - even * drawing.getHeight()) / 2);
    stamps
        .picture(
            portrait,
            () -> Optional.of(drawing),
            box.width() * fineness(mark),
            box.height() * fineness(mark),
            mark.placed().widget().colour())
        .ifPresent(image -> stamp(pen, image, box));
  }

  private static void bar(Placed placed, BarWidget bar, Graphics2D pen) {
    Rect inside = placed.inside();
    double share = placed.shown().share();
    fill(
        pen,
        bar.upright()
            ? new Rect(
                inside.x(),
                inside.bottom() - inside.height() * share,
                inside.width(),
                inside.height() * share)
            : new Rect(inside.x(), inside.y(), inside.width() * share, inside.height()),
        placed.widget().corners() - placed.widget().framing().paddingY(),
        colour(placed.widget().colour(), 1));
  }

  private static void slider(Placed placed, Graphics2D pen) {
    Rect track = placed.track();
    double knob = Math.min(track.height(), placed.inside().width());
    Rect groove = placed.inside().inset(0, knob * 0.32);
    double at = track.x() + track.width() * placed.shown().share();
    fill(pen, groove, knob, GROOVE);
    fill(
        pen,
        new Rect(groove.x(), groove.y(), at - groove.x(), groove.height()),
        knob,
        colour(placed.widget().colour(), 1));
    Rect round = new Rect(at - knob / 2, track.middleY() - knob / 2, knob, knob);
    fill(pen, round, knob, colour(placed.widget().colour(), 1));
    fill(pen, round.inset(knob * 0.14, knob * 0.14), knob, Color.WHITE);
  }

  private static void toggle(Placed placed, ToggleWidget toggle, Graphics2D pen) {
    Rect inside = placed.inside();
    double width = Math.min(inside.width(), toggle.legend().size() * Sizes.SWITCH_WIDTH);
    double height =
        Math.min(Math.min(width, inside.height()), toggle.legend().size() * Sizes.SWITCH_HEIGHT);
    Rect slot = new Rect(inside.right() - width, inside.middleY() - height / 2, width, height);
    fill(pen, slot, height, placed.shown().share() > 0 ? colour(toggle.switchColour(), 1) : GROOVE);
    fill(
        pen,
        new Rect(slot.x() + (width - height) * placed.shown().share(), slot.y(), height, height)
            .inset(height * 0.12, height * 0.12),
        height,
        Color.WHITE);
  }

  private static void scrollBar(Placed placed, Graphics2D pen) {
    Rect inside = placed.inside();
    double share = inside.height() / (inside.height() + placed.hidden());
    fill(
        pen,
        new Rect(
            placed.box().right() - SCROLL_BAR - 1,
            inside.y() + placed.scrolled() * share,
            SCROLL_BAR,
            inside.height() * share),
        SCROLL_BAR,
        GROOVE);
  }

  private ShapedText shaped(Placed placed, Legend legend) {
    return supplies
        .typesetter()
        .shape(placed.shown().text(), legend.font(), placed.textSize(), placed.wordsBox().width());
  }

  private static Rect wordsAt(Placed placed, Legend legend, ShapedText text) {
    Rect box = placed.wordsBox();
    return new Rect(
        box.x() + (box.width() - text.width()) * lean(legend, text),
        box.middleY() - text.height() / 2,
        text.width(),
        text.height());
  }

  private static double lean(Legend legend, ShapedText text) {
    return text.isRightToLeft() ? 1 - legend.align().lean() : legend.align().lean();
  }

  /**
   * A scale that is being animated goes by powers of two, so that a stamp serves for many frames.
   */
  private static double fineness(Mark mark) {
    double grown = Math.sqrt(Math.abs(mark.placed().drawnBy().getDeterminant()));
    return mark.scale()
        * Math.pow(2, Numbers.clamp(Math.ceil(Math.log(grown) / Math.log(2) - 0.3), -2, 2));
  }

  /** At its own size and upright it is copied pixel for pixel, which is both sharp and fast. */
  private static void stamp(Graphics2D pen, BufferedImage image, Rect box) {
    AffineTransform outer = pen.getTransform();
    AffineTransform whole = new AffineTransform(outer);
    whole.translate(box.x(), box.y());
    whole.scale(box.width() / image.getWidth(), box.height() / image.getHeight());
    boolean exact =
        Math.abs(whole.getScaleX() - 1) * image.getWidth() <= 0.5
            && Math.abs(whole.getScaleY() - 1) * image.getHeight() <= 0.5
            && whole.getShearX() == 0;
    pen.setTransform(
        exact
            ? AffineTransform.getTranslateInstance(
                Math.rint(whole.getTranslateX()), Math.rint(whole.getTranslateY()))
            : whole);
    pen.drawImage(image, 0, 0, null);
    pen.setTransform(outer);
  }

  private static void fill(Graphics2D pen, Rect box, double corners, Color colour) {
    pen.setColor(colour);
    pen.fill(shape(box, corners));
  }

  private static void outline(
      Graphics2D pen, Rect box, double corners, double thickness, Colour colour) {
    pen.setColor(colour(colour, 1));
    pen.setStroke(new BasicStroke((float) thickness));
    pen.draw(shape(box, corners));
  }

  private static Shape shape(Rect box, double corners) {
    double arc = Math.min(2 * corners, Math.min(box.width(), box.height()));
    return arc <= 0
        ? new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
        : new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc);
  }

  private static Color colour(Colour colour, double opacity) {
    return new Color(
        colour.red(),
        colour.green(),
        colour.blue(),
        (int) Math.round(255 * Numbers.clamp(opacity, 0, 1)));
  }
}
