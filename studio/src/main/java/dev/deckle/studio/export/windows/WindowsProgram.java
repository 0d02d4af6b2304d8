package dev.deckle.studio.export.windows;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Gives a launcher a name, a version and an icon. */
public final class WindowsProgram {
  /**
   * Java 17 reads its own path and its arguments in the code page, so only UTF-8 lets it start from
   * a folder with any letters.
   */
  private static final String MANIFEST =
      """
      <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
      <assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
        <dependency>
          <dependentAssembly>
            <assemblyIdentity type="win32" name="Microsoft.Windows.Common-Controls" version="6.0.0.0"
                processorArchitecture="*" publicKeyToken="6595b64144ccf1df" language="*"/>
          </dependentAssembly>
        </dependency>
        <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
          <security>
            <requestedPrivileges>
              <requestedExecutionLevel level="asInvoker" uiAccess="false"/>
            </requestedPrivileges>
          </security>
        </trustInfo>
        <application xmlns="urn:schemas-microsoft-com:asm.v3">
          <windowsSettings>
            <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/PM</dpiAware>
            <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2, PerMonitor</dpiAwareness>
            <activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
          </windowsSettings>
        </application>
        <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
          <application>
            <!-- Windows 10 and 11 -->
            <supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/>
          </application>
        </compatibility>
      </assembly>
      """;

  private WindowsProgram() {}

  /**
   * Replaces all the resources of a program, in its file.
   *
   * @param icons draws the icon as a square with a side of so many pixels
   */
  public static void brand(Path file, String name, String version, IntFunction<BufferedImage> icons)
      throws IOException {
    List<Resource> resources = new ArrayList<>(IconResources.of(icons));
    resources.add(VersionResource.of(name, version, String.valueOf(file.getFileName())));
    resources.add(
        new Resource(
            Resource.Kind.MANIFEST, 1, MANIFEST.getBytes(java.nio.charset.StandardCharsets.UTF_8)));
    Files.write(file, Executable.withResources(Files.readAllBytes(file), resources));
  }
}
