#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "expr/expression.hpp"
#include "expr/functions.hpp"
#include "expr/tokens.hpp"

namespace katari {
namespace {

/// A higher number binds tighter.
enum Precedence : int {
    disjunction = 0,
    conjunction = 1,
    negation = 2,
    comparison = 3,
    sum = 4,
    product = 5,
    unary_minus = 6,
};

struct Infix {
    std::string_view spelling;
    Operator op;
    Precedence precedence;
};

constexpr std::array infixes{
    Infix{"or", Operator::logical_or, disjunction},
    Infix{"and", Operator::logical_and, conjunction},
    Infix{"==", Operator::equal, comparison},
    Infix{"!=", Operator::not_equal, comparison},
    Infix{"<", Operator::less, comparison},
    Infix{"<=", Operator::less_equal, comparison},
    Infix{">", Operator::greater, comparison},
    Infix{">=", Operator::greater_equal, comparison},
    Infix{"+", Operator::add, sum},
    Infix{"-", Operator::subtract, sum},
    Infix{"*", Operator::multiply, product},
    Infix{"/", Operator::divide, product},
    Infix{"%", Operator::remainder, product},
};

constexpr std::array<std::string_view, 5> keywords{"and", "or", "not", "true", "false"};

/// Bounds the depth to which evaluation recurses.
constexpr std::size_t most_terms = 1000;

const Infix* find_infix(std::string_view spelling) {
    const auto found = std::ranges::find(infixes, fold(spelling), &Infix::spelling);
    return found == infixes.end() ? nullptr : &*found;
}

/// What to write in place of a symbol that other languages have.
std::string_view advice_for(std::string_view symbol) {
    if (symbol == "=") return "To compare two values, write `==`.";
    if (symbol == "&&" || symbol == "&") return "Write `and`.";
    if (symbol == "||" || symbol == "|") return "Write `or`.";
    if (symbol == "!") return "Write `not`.";
    if (symbol == "{") return "An expression names a variable without braces.";
    if (symbol == "“" || symbol == "‘") return "Put text in straight quotes: \"like this\".";
    return "An expression looks like `trust > 0 and name == \"Rin\"`.";
}

/// Precedence climbing. The first fault is thrown, since what follows it cannot be trusted.
class Parser {
public:
    Parser(std::string_view source, const Scope& scope)
        : source_(source), scope_(scope), token_(next_token(source, 0)) {}

    Expression whole_expression() {
        subexpression(disjunction);
        return finish();
    }

    Assignment assignment() {
        const Token name = take();
        const Token symbol = take();
        const bool updates = symbol.spelling.size() == 2 && symbol.spelling[1] == '=' &&
                             std::string_view("+-*/").find(symbol.spelling[0]) != std::string_view::npos;
        if (name.kind != Token::Kind::word || (symbol.spelling != "=" && !updates)) {
            throw Fault{"expression-syntax", name.kind == Token::Kind::word ? symbol.offset : name.offset,
                        "`set` needs a variable, then `=`, `+=` or `-=`, then a value",
                        "For example: `set: trust += 1`."};
        }
        const std::size_t variable = find_variable(name);
        const Type type = type_of(scope_.initial[variable]);
        const std::size_t value_offset = token_.offset;
        if (updates) {
            const std::uint32_t current = add({Operator::variable, type, static_cast<std::uint32_t>(variable)});
            combine(*find_infix(symbol.spelling.substr(0, 1)), symbol, current, subexpression(disjunction));
        } else if (const Type given = type_at(subexpression(disjunction)); given != type) {
            throw Fault{
                "wrong-type", value_offset,
                fmt::format("{} holds {}, but this is {}", code_span(name.spelling), describe(type), describe(given)),
                "A variable keeps the type of the value it is declared with."};
        }
        return {variable, finish()};
    }

private:
    Token take() { return std::exchange(token_, next_token(source_, token_.end())); }
    Type type_at(std::uint32_t term) const { return expression_.terms[term].type; }

    Expression finish() {
        if (token_.kind != Token::Kind::end) throw unexpected(token_);
        return std::move(expression_);
    }

    static Fault unexpected(const Token& token) {
        return {"expression-syntax", token.offset,
                token.kind == Token::Kind::end ? "the expression ends where a value should be"
                                               : fmt::format("{} does not belong here", code_span(token.spelling)),
                std::string(advice_for(token.spelling))};
    }

    std::uint32_t add(Term term) {
        if (expression_.terms.size() == most_terms) {
            throw Fault{"limit", 0, fmt::format("this expression has more than the limit of {} terms", most_terms),
                        "Split it over several `set` steps."};
        }
        expression_.terms.push_back(term);
        return static_cast<std::uint32_t>(expression_.terms.size() - 1);
    }

    std::uint32_t add_constant(Value value) {
        const Term term{Operator::constant, type_of(value), static_cast<std::uint32_t>(expression_.constants.size())};
        expression_.constants.push_back(std::move(value));
        return add(term);
    }

    /// Parses an expression as far as its operators have a precedence of at least `lowest`, and gives its root term.
    std::uint32_t subexpression(int lowest) {
        ++depth_;
        if (depth_ > limits::nesting) {
            throw Fault{"limit", token_.offset,
                        fmt::format("this expression nests deeper than the limit of {}", limits::nesting),
                        "Split it over several `set` steps."};
        }
        std::uint32_t left = operand();
        bool compared = false;
        while (const Infix* infix = find_infix(token_.spelling)) {
            if (infix->precedence < lowest) break;
            const bool compares = infix->precedence == comparison;
            if (compared && compares) {
                throw Fault{"expression-syntax", token_.offset, "comparisons cannot be chained",
                            "Join them with `and`: `0 < x and x < 10`."};
            }
            compared = compares;
            const Token symbol = take();
            left = combine(*infix, symbol, left, subexpression(infix->precedence + 1));
        }
        --depth_;
        return left;
    }

    /// Checks the types on both sides of an operator, and adds its term.
    std::uint32_t combine(const Infix& infix, const Token& symbol, std::uint32_t left, std::uint32_t right) {
        const Type type = type_at(left);
        const bool logical = infix.op == Operator::logical_and || infix.op == Operator::logical_or;
        const bool any_type = infix.op == Operator::equal || infix.op == Operator::not_equal;
        const bool joins = infix.op == Operator::add && type == Type::text;
        if (type != type_at(right) || !(any_type || joins || type == (logical ? Type::boolean : Type::number))) {
            const char* hint = "It works on two numbers; `+` also joins two texts.";
            if (logical) hint = "Each side must be a condition, such as `trust > 0`.";
            if (any_type) hint = "Both sides must be of one type.";
            throw Fault{"wrong-type", symbol.offset,
                        fmt::format("{} cannot take {} on its left and {} on its right", code_span(symbol.spelling),
                                    describe(type), describe(type_at(right))),
                        hint};
        }
        return add({infix.op, infix.precedence == comparison ? Type::boolean : type, 0, {left, right}});
    }

    std::uint32_t operand() {
        const Token token = take();
        if (token.kind == Token::Kind::number) return number(token);
        if (token.kind == Token::Kind::color && scope_.for_effects) return color(token);
        if (token.kind == Token::Kind::text && !scope_.for_effects) return add_constant(unquote(token));
        if (token.kind == Token::Kind::unclosed_text) {
            throw Fault{"expression-syntax", token.offset, "this text is never closed", "Add the closing quote."};
        }
        if (token.spelling == "(") return bracketed(token);
        if (token.spelling == "-") return prefix(token, Operator::negate, Type::number, unary_minus);
        if (token.kind != Token::Kind::word || find_infix(token.spelling) != nullptr) throw unexpected(token);
        if (fold(token.spelling) == "not") return prefix(token, Operator::logical_not, Type::boolean, negation);
        if (const auto truth = parse_boolean(token.spelling)) return add_constant(*truth);
        if (token_.spelling == "(") return call(token);

        const std::size_t variable = find_variable(token);
        return add({Operator::variable, type_of(scope_.initial[variable]), static_cast<std::uint32_t>(variable)});
    }

    std::uint32_t number(const Token& token) {
        const auto value = parse_number(token.spelling);
        if (!value || *value > limits::number) {
            throw Fault{"expression-syntax", token.offset,
                        fmt::format("{} is not a plain decimal of up to 15 digits", code_span(token.spelling)),
                        "Write it like `1000` or `0.5`, or put text in quotes."};
        }
        return add_constant(*value);
    }

    std::uint32_t color(const Token& token) {
        if (const auto value = parse_color(token.spelling)) return add_constant(*value);
        throw Fault{"expression-syntax", token.offset, fmt::format("{} is not a colour", code_span(token.spelling)),
                    "Write `#RRGGBB` or `#RRGGBBAA`."};
    }

    std::uint32_t call(const Token& name) {
        const auto index = find_function(name.spelling, scope_);
        if (!index) {
            const NameTable known = function_names(scope_);
            throw Fault{"unknown-function", name.offset,
                        fmt::format("there is no function {}", code_span(name.spelling)),
                        known.suggest(name.spelling, fmt::format("Use {}.", known.listed()))};
        }
        const Function& function = functions()[*index];
        const Token opening = take();
        Term term{function.op, function.result, static_cast<std::uint32_t>(*index)};
        if (function.op == Operator::visits) {
            term.index = quoted_name(function, scope_.scenes, "unknown-scene", "scene");
        } else if (function.op == Operator::picked) {
            term.index = quoted_name(function, scope_.options, "unknown-option", "option with the id");
        } else {
            term.operands = arguments(function);
        }
        if (token_.spelling == ",") throw wrong_arguments(function, token_.offset);
        close_bracket(opening);
        return add(term);
    }

    static Fault wrong_arguments(const Function& function, std::size_t offset) {
        return {"wrong-type", offset, fmt::format("`{}` cannot take this", function.name),
                fmt::format("Call it as `{}`.", function.usage)};
    }

    std::array<std::uint32_t, 3> arguments(const Function& function) {
        std::array<std::uint32_t, 3> terms{};
        for (std::size_t i = 0; i < function.arity; ++i) {
            const std::size_t offset = token_.offset;
            if (token_.spelling == ")" || (i > 0 && take().spelling != ",")) throw wrong_arguments(function, offset);
            terms[i] = subexpression(disjunction);
            if (type_at(terms[i]) == function.parameters[i]) continue;
            Fault fault = wrong_arguments(function, offset);
            fault.message = fmt::format("`{}` needs {} here, not {}", function.name, describe(function.parameters[i]),
                                        describe(type_at(terms[i])));
            throw std::move(fault);
        }
        return terms;
    }

    /// Reads the argument of `visits` or `picked`. It must be a literal, so that a misspelling is found at load.
    std::uint32_t quoted_name(const Function& function, const NameTable& names, std::string_view code,
                              std::string_view noun) {
        const Token token = take();
        if (token.kind != Token::Kind::text) throw wrong_arguments(function, token.offset);
        const std::string name = unquote(token);
        if (const auto index = names.find(name)) return static_cast<std::uint32_t>(*index);
        throw Fault{code, token.offset, fmt::format("there is no {} {}", noun, code_span(name)),
                    names.suggest(name, "Check its spelling.")};
    }

    std::uint32_t bracketed(const Token& opening) {
        const std::uint32_t inner = subexpression(disjunction);
        close_bracket(opening);
        return inner;
    }

    void close_bracket(const Token& opening) {
        if (token_.kind == Token::Kind::end) {
            throw Fault{"expression-syntax", opening.offset, "this `(` is never closed", "Add `)`."};
        }
        if (token_.spelling != ")") throw unexpected(token_);
        take();
    }

    std::uint32_t prefix(const Token& token, Operator op, Type type, Precedence precedence) {
        const std::uint32_t inner = subexpression(precedence);
        if (type_at(inner) != type) {
            throw Fault{"wrong-type", token.offset,
                        fmt::format("{} cannot take {}", code_span(token.spelling), describe(type_at(inner))),
                        fmt::format("What follows it must be {}.", describe(type))};
        }
        return add({op, type, 0, {inner}});
    }

    std::size_t find_variable(const Token& name) const {
        if (const auto variable = scope_.variables.find(name.spelling)) return *variable;
        throw Fault{"unknown-variable", name.offset, fmt::format("there is no variable {}", code_span(name.spelling)),
                    scope_.variables.suggest(
                        name.spelling, scope_.for_effects ? fmt::format("Use {}.", scope_.variables.listed())
                                                          : "Declare it under `variables`, or put text in quotes.")};
    }

    std::string_view source_;
    const Scope& scope_;
    Token token_;  ///< The next one, not yet taken.
    Expression expression_;
    std::size_t depth_ = 0;
};

template <class Result>
std::optional<Result> attempt(Result (Parser::*rule)(), Parser&& parser, std::vector<Fault>& faults) {
    try {
        return (parser.*rule)();
    } catch (const Fault& fault) {
        faults.push_back(fault);
        return std::nullopt;
    }
}

}  // namespace

bool Scope::declare(std::string_view name, Value value) {
    const bool added = variables.add(name);
    if (added) initial.push_back(std::move(value));
    return added;
}

std::optional<Expression> parse_expression(std::string_view source, const Scope& scope, std::vector<Fault>& faults) {
    return attempt(&Parser::whole_expression, Parser(source, scope), faults);
}

std::optional<Expression> parse_condition(std::string_view source, const Scope& scope, std::vector<Fault>& faults) {
    auto expression = parse_expression(source, scope, faults);
    if (!expression || expression->type() == Type::boolean) return expression;
    faults.push_back({"wrong-type", 0,
                      fmt::format("a condition must be true or false, but this is {}", describe(expression->type())),
                      "Compare it with something, as in `trust > 0` or `name == \"Rin\"`."});
    return std::nullopt;
}

std::optional<Assignment> parse_assignment(std::string_view source, const Scope& scope, std::vector<Fault>& faults) {
    return attempt(&Parser::assignment, Parser(source, scope), faults);
}

bool is_variable_name(std::string_view name) {
    const Token token = next_token(name, 0);
    return token.kind == Token::Kind::word && token.spelling == name &&
           std::ranges::find(keywords, fold(name)) == keywords.end();
}

}  // namespace katari
