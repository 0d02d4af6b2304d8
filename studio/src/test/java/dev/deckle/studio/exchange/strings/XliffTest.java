package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XliffTest {
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() {
    desk = new Desk(folder);
  }

  private static String file(String original, String target, String units) {
    return "<file original='"
        + original
        + "' source-language='en-US' target-language='"
        + target
        + "'><body>"
        + units
        + "</body></file>";
  }

  private static String first(String... files) {
    return "<xliff version='1.2' xmlns='urn:oasis:names:tc:xliff:document:1.2'>"
        + String.join("", files)
        + "</xliff>";
  }

  private static String unit(String id, String source, String target) {
    return "<trans-unit id='"
        + id
        + "'><source>"
        + source
        + "</source><target>"
        + target
        + "</target></trans-unit>";
  }

  @Test
  void anIdThatRepeatsAcrossFilesIsAnotherStringUnlessOnlyTheLanguageDiffers() throws IOException {
    desk.take(
        "a.xliff",
        first(
            file("menu", "fr", unit("1", "Go", "Va") + unit("2", "Stop", "")),
            file("shop", "fr", unit("1", "Buy", "Achète")),
            file("menu", "de", unit("1", "Go", "Los") + unit("2", "Stop", "Halt"))));
    assertThat(desk.texts())
        .containsExactly(
            "menu/1 en=Go",
            "menu/1 de=Los",
            "menu/1 fr=Va",
            "2 en=Stop",
            "2 de=Halt",
            "shop/1 en=Buy",
            "shop/1 fr=Achète");
  }

  @Test
  void inlineTagsBecomeWhatTheyStandFor() throws IOException {
    StringMerge merge =
        desk.take(
            "a.xlf",
            first(
                file(
                    "a",
                    "fr",
                    """
        <group><trans-unit id='7' resname='hi' approved='yes'>
        <source><bpt id='1'>&lt;b></bpt>Hi<ept id='1'>&lt;/b></ept> <x id='2' equiv-text='{name}'/></source>
        <target><g id='1'><mrk mtype='term'>Salut</mrk></g> <ph id='2'>{name}</ph><x id='3'/></target>
        <alt-trans><target>Bonjour</target></alt-trans></trans-unit></group>""")));
    assertThat(desk.texts()).containsExactly("hi en=<b>Hi</b> {name}", "hi fr=Salut {name}{3}");
    assertThat(desk.state("hi", "fr")).isEqualTo(Translation.State.REVIEWED);
    assertThat(Desk.warnings(merge)).contains("“hi”: It has formatting tags");
  }

  @Test
  void segmentsAreJoinedInTheTargetsOrder() throws IOException {
    desk.take(
        "a.xlf",
        """
        <x:xliff version='2.0' srcLang='en' trgLang='fr' xmlns:x='urn:oasis:names:tc:xliff:document:2.0'><x:file id='f'><x:unit id='u'>
        <x:originalData><x:data id='o'>[b]</x:data><x:data id='c'>[/b]</x:data><x:data id='p'>%s</x:data></x:originalData>
        <x:segment><x:source>One.</x:source><x:target order='3'><x:pc id='1' dataRefStart='o' dataRefEnd='c'>Un</x:pc>.</x:target></x:segment>
        <x:ignorable><x:source> </x:source></x:ignorable>
        <x:segment><x:source>Two.</x:source><x:target order='1'>Deux <x:ph id='2' dataRef='p'/>.</x:target></x:segment>
        </x:unit></x:file></x:xliff>""");
    assertThat(desk.texts()).containsExactly("u en=One. Two.", "u fr=Deux %s. [b]Un[/b].");
  }

  @Test
  void nothingOutsideTheFileIsLoaded() throws IOException {
    String outside = desk.file("outside.txt", "not for the game").toUri().toString();
    assertThatThrownBy(
            () ->
                desk.take(
                    "a.xlf",
                    "<!DOCTYPE xliff [<!ENTITY e SYSTEM '"
                        + outside
                        + "'>]>"
                        + first(file("a", "fr", unit("1", "&e;", "")))))
        .hasMessageContaining("entity outside itself");
    desk.take(
        "a.xlf",
        "<!DOCTYPE xliff SYSTEM '" + outside + "'>" + first(file("a", "fr", unit("1", "Go", ""))));
    assertThat(desk.texts()).containsExactly("1 en=Go");
  }

  @Test
  void damageAndWrongBytesAreRefusedWithTheirCause() throws IOException {
    assertThatThrownBy(() -> desk.take("a.xlf", "<xliff>\n<file></xliff>"))
        .hasMessageContainingAll("line 2", "not valid XML");
    Path file =
        Files.writeString(
            folder.resolve("a.xlf"),
            first(file("a", "fr", unit("1", "Ready", "Prêt"))),
            ISO_8859_1);
    assertThatThrownBy(() -> desk.take(file)).hasMessageContaining("--encoding");
    desk.take(file, Hints.NONE.withEncoding(ISO_8859_1));
    assertThat(desk.texts()).contains("1 fr=Prêt");
  }
}
