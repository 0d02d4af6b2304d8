#import "Common/ShaderLib/GLSLCompat.glsllib"

in vec3 inPosition;

out vec2 place;

void main() {
    place = inPosition.xy;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
