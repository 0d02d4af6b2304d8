package dev.deckle.shared.project;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc("The title, pause and settings menus that every game has.")
public record GameMenus(
    @Doc("Open on the title screen. Without it, the game goes straight on from its save.")
        @Label("Title first")
        boolean titleFirst,
    @Doc("The game's name on the title screen, as a string that can be translated.")
        @Label("Title words")
        @IfEmpty("The game's name")
        @Nullable Ref<StringKey> heading,
    @Doc("The music of the title screen.") @Label("Title music") @IfEmpty("None")
        @Nullable Ref<SoundEvent> music,
    @Doc("What is heard when a button, a slider or a toggle is used.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> click,
    @Doc("The colour of buttons and sliders, on the screens that are built in.") Colour buttons,
    @Doc("The colour behind the screens that are built in.") Colour backdrop,
    @Doc("The colour of the words, on the screens that are built in.") Colour letters,
    @Doc("A screen of your own for the title. Restyle a menu, in the Game menu, makes one.")
        @IfEmpty("Built in")
        @Nullable Ref<Screen> title,
    @Doc("A screen of your own for the pause menu.") @IfEmpty("Built in")
        @Nullable Ref<Screen> pause,
    @Doc("A screen of your own for the settings.") @IfEmpty("Built in")
        @Nullable Ref<Screen> settings,
    @Doc("A screen of your own for asking before a save is erased.") @IfEmpty("Built in")
        @Nullable Ref<Screen> newGame,
    @Doc("A screen of your own for reading a note.") @IfEmpty("Built in")
        @Nullable Ref<Screen> note) {
  public GameMenus() {
    this(
        true,
        null,
        null,
        null,
        new Colour(0x2f6fd0),
        new Colour(0x10151c),
        Colour.WHITE,
        null,
        null,
        null,
        null,
        null);
  }
}
