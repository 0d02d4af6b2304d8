// Shares of the picture, on the near plane, so that everything else fails the depth test.
#import "Common/ShaderLib/GLSLCompat.glsllib"

in vec3 inPosition;

void main() {
    gl_Position = vec4(inPosition.xy * 2.0 - 1.0, -1.0, 1.0);
}
