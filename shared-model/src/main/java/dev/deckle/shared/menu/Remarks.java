package dev.deckle.shared.menu;

import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import java.util.List;
import java.util.Optional;

/**
 * The words that stand by the cursor of a player who builds: why a place will not do, or how many
 * would be taken back.
 */
public final class Remarks {
  /** The size of their screen. */
  public static final int WIDTH = 420;

  public static final int HEIGHT = 40;

  private final GameMenus colours;
  private final Phrases phrases;

  public Remarks(Project project, Texts texts) {
    colours = project.settings().menus();
    phrases = new Phrases(texts);
  }

  /** Empty for a legal place. */
  public Optional<ShownScreen> on(Prospect prospect) {
    return Optional.of(prospect.verdict())
        .filter(verdict -> verdict != Prospect.Verdict.LEGAL)
        .map(
            verdict ->
                shown(
                    phrases.get(
                        "remark",
                        verdict == Prospect.Verdict.OVERLAPS
                            ? prospect.blockers().get(0).kind()
                            : verdict)));
  }

  public ShownScreen takingBack(int count) {
    return shown(phrases.get("remark.take-back").replace("{0}", Integer.toString(count)));
  }

  public ShownScreen noneLeft() {
    return shown(phrases.get("remark.none-left"));
  }

  private ShownScreen shown(String words) {
    Widget plate =
        new Widget(
                new Id("remark"),
                "Remark",
                new TextWidget(new Legend().with("size", 18.0)),
                new Framing().padded(10, 4))
            .with("colour", colours.letters())
            .with("background", colours.backdrop())
            .with("solidity", 100.0)
            .with("corners", 8.0);
    Screen screen = new Screen(plate.id(), "Remark", Screen.Use.HUD, List.of());
    return new ShownScreen(
        Descriptor.with(
            Descriptor.with(screen, "width", (double) WIDTH), "height", (double) HEIGHT),
        List.of(Shown.plain(plate, words, List.of())),
        "",
        false);
  }
}
