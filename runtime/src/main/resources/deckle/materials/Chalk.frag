#import "Common/ShaderLib/GLSLCompat.glsllib"

// In metres: the place along and across a line, then its length and its radius.
in vec4 shape;
// As it is displayed.
in vec4 ink;

void main() {
    float away = length(vec2(shape.x - clamp(shape.x, 0.0, shape.z), shape.y));
    float pixel = length(vec2(dFdx(shape.y), dFdy(shape.y)));
    gl_FragColor = vec4(ink.rgb, 1.0) * ink.a * clamp((shape.w - away) / pixel + 0.5, 0.0, 1.0);
}
