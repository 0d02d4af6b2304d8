package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.Typeface;
import dev.deckle.studio.edit.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A font file, and the licence that lies beside it. */
public final class ImportedFont implements ImportedFile {
  public static final List<String> ENDINGS = List.of("ttf", "otf");

  /** These are refused as fonts, which says what to do, and not as models. */
  private static final List<String> OTHER_FONTS = List.of("ttc", "woff", "woff2");

  private static final List<String> LICENCES =
      List.of("OFL.txt", "LICENSE.txt", "LICENSE", "LICENCE.txt", "LICENCE");
  private static final int LONGEST_LICENCE = 50_000;

  private final Path source;
  private final byte[] content;
  private final String licence;

  ImportedFont(Path source, byte[] content) throws IOException {
    this.source = source;
    this.content = content;
    FontFile.read(content, Place.of(source));
    licence = licenceBeside(source);
  }

  public static boolean isNamedLikeOne(Path file) {
    return ImportedFile.endsIn(ENDINGS, file) || ImportedFile.endsIn(OTHER_FONTS, file);
  }

  @Override
  public Path source() {
    return source;
  }

  @Override
  public byte[] content() {
    return content;
  }

  @Override
  public Project into(Project project, AssetFiles files, Id id) {
    Typeface typeface =
        project
            .find(id, Typeface.class)
            .orElseGet(
                () ->
                    new Typeface(
                        id,
                        Names.unique(name(), project.all(Typeface.class)),
                        Typeface.Role.CHOSEN,
                        "",
                        licence,
                        new FileRef()));
    return files.add(
        project, typeface, ImportedFile.endsIn(List.of("otf"), source) ? "otf" : "ttf", content);
  }

  private static String licenceBeside(Path font) throws IOException {
    for (String name : LICENCES) {
      Path file = font.resolveSibling(name);
      if (Files.isRegularFile(file) && Files.size(file) <= LONGEST_LICENCE) {
        return new String(Files.readAllBytes(file), UTF_8)
            .replace("\r", "")
            .replace("\ufeff", "")
            .strip();
      }
    }
    return "";
  }
}
