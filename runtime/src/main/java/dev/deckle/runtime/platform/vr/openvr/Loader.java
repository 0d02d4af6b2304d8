package dev.deckle.runtime.platform.vr.openvr;

import dev.deckle.runtime.platform.vr.HeadsetFault;
import dev.deckle.shared.io.NativesFolder;
import java.nio.IntBuffer;
import org.lwjgl.openvr.OpenVR;
import org.lwjgl.openvr.VR;
import org.lwjgl.system.MemoryStack;

/** Starts the runtime through Valve's loader, and finds the tables of its functions. */
final class Loader {
  private Loader() {}

  /** Call {@link #stop} after it, unless it throws. */
  static void start() {
    NativesFolder.claim();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer error = stack.callocInt(1);
      VR.VR_InitInternal(error, VR.EVRApplicationType_VRApplication_Scene);
      if (error.get(0) != VR.EVRInitError_VRInitError_None) {
        throw new HeadsetFault(
            kindOf(error.get(0)),
            "OpenVR: " + VR.VR_GetVRInitErrorAsEnglishDescription(error.get(0)));
      }
    } catch (LinkageError noLoader) {
      throw new HeadsetFault(
          HeadsetFault.Kind.UNSUPPORTED, "OpenVR could not be loaded: " + noLoader.getMessage());
    }
    try {
      // OpenVR.create would ask for twenty more, and OpenComposite aborts the process on one of
      // those.
      OpenVR.VRSystem = new OpenVR.IVRSystem(table(VR.IVRSystem_Version));
      OpenVR.VRCompositor = new OpenVR.IVRCompositor(table(VR.IVRCompositor_Version));
      OpenVR.VRInput = new OpenVR.IVRInput(table(VR.IVRInput_Version));
    } catch (HeadsetFault tooOld) {
      stop();
      throw tooOld;
    }
  }

  static void stop() {
    VR.VR_ShutdownInternal();
    OpenVR.destroy();
  }

  private static long table(String version) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer error = stack.callocInt(1);
      long table = VR.VR_GetGenericInterface("FnTable:" + version, error);
      if (table == 0 || error.get(0) != VR.EVRInitError_VRInitError_None) {
        throw new HeadsetFault(
            HeadsetFault.Kind.FAILED,
            "OpenVR: the runtime has no " + version + ", and may be too old.");
      }
      return table;
    }
  }

  private static HeadsetFault.Kind kindOf(int error) {
    return switch (error) {
      case VR.EVRInitError_VRInitError_Init_InstallationNotFound,
          VR.EVRInitError_VRInitError_Init_InstallationCorrupt,
          VR.EVRInitError_VRInitError_Init_VRClientDLLNotFound,
          VR.EVRInitError_VRInitError_Init_PathRegistryNotFound ->
          HeadsetFault.Kind.NO_RUNTIME;
      case VR.EVRInitError_VRInitError_Init_HmdNotFound,
          VR.EVRInitError_VRInitError_Init_HmdNotFoundPresenceFailed ->
          HeadsetFault.Kind.NO_HEADSET;
      default -> HeadsetFault.Kind.FAILED;
    };
  }
}
