package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts the launcher and the data into an application bundle, which can be moved by itself. */
final class MacGame implements Finishing {
  private static final int ICON_SIDE = 512;

  /** An icon file's type and length, and those of each picture in it, in bytes. */
  private static final int ICON_HEADER = 8;

  private static final String PROPERTIES =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <plist version="1.0">
      <dict>
        <key>CFBundleName</key><string>%s</string>
        <key>CFBundleShortVersionString</key><string>%s</string>
        <key>CFBundleIdentifier</key><string>dev.deckle.game.%s</string>
        <key>CFBundleExecutable</key><string>launcher</string>
        <key>CFBundleIconFile</key><string>icon.icns</string>
        <key>CFBundlePackageType</key><string>APPL</string>
        <key>NSHighResolutionCapable</key><true/>
      </dict>
      </plist>
      """;

  @Override
  public String finish(Path game, Branding branding) throws IOException {
    String launcher = branding.stem() + ".app/Contents/MacOS/launcher";
    Path contents = game.resolve(branding.stem() + ".app/Contents");
    Files.createDirectories(contents.resolve("MacOS"));
    Files.move(game.resolve("launcher"), game.resolve(launcher));
    Path resources = Files.move(game.resolve("data"), contents.resolve("Resources"));
    // The licences stay where the read-me says that they are.
    Folders.copy(
        resources.resolve("licences"),
        Files.createDirectory(game.resolve("data")).resolve("licences"));
    Files.write(resources.resolve("icon.icns"), icon(branding.iconPng(ICON_SIDE)));
    Files.writeString(
        contents.resolve("Info.plist"),
        PROPERTIES.formatted(
            escaped(branding.name()), escaped(branding.version()), branding.stem()));
    return launcher;
  }

  @Override
  public String advice() {
    return "The Finder shows that as one application. It is not signed, so the first time allow it in System Settings, under Privacy & Security.\n";
  }

  private static byte[] icon(byte[] png) {
    return ByteBuffer.allocate(2 * ICON_HEADER + png.length)
        .put("icns".getBytes(UTF_8))
        .putInt(2 * ICON_HEADER + png.length)
        .put("ic09".getBytes(UTF_8))
        .putInt(ICON_HEADER + png.length)
        .put(png)
        .array();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
