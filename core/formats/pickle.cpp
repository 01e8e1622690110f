#include "formats/pickle.h"
#include <QStringDecoder>

#include <QtEndian>

#include <unordered_map>

namespace kinemark {
namespace {

using Kind = PickleValue::Kind;

class Unpickler {
public:
    Unpickler(std::string_view bytes, std::deque<PickleValue>& values)
        : m_rest(bytes), m_textBytesLeft(8 * std::ssize(bytes)), m_values(values)
    {
    }

    PickleValue* run()
    {
        for (auto code = take<quint8>(); code != '.'; code = take<quint8>()) {
            if (!readPlain(code) && !readContainer(code) && !readReference(code)) {
                refuse(Tr::tr("the pickle has the instruction %1, which label files do not use. Save it with protocol "
                              "2 to 5."),
                       code);
            }
        }
        return pop();
    }

private:
    std::string_view takeBytes(quint64 count)
    {
        if (count > m_rest.size()) {
            refuse(Tr::tr("the pickle ends too early. Check that the file is complete."));
        }
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    template <class Number> Number take() { return qFromLittleEndian<Number>(takeBytes(sizeof(Number)).data()); }
    std::string_view takeLine()
    {
        const std::string_view line = takeBytes(m_rest.find('\n'));
        takeBytes(1);
        return line;
    }

    PickleValue* push(PickleValue value)
    {
        constexpr std::size_t mostValues = 20'000'000;
        if (m_values.size() >= mostValues) {
            refuse(Tr::tr("the pickle has more than the limit of %1 values."), mostValues);
        }
        return m_stack.emplace_back(&m_values.emplace_back(std::move(value)));
    }
    void push(Kind kind, std::string_view bytes) { push({.kind = kind, .bytes = {bytes.data(), std::ssize(bytes)}}); }
    void pushNumber(double number) { push({Kind::Number, number}); }
    std::vector<PickleValue*> popLast(std::size_t count)
    {
        if (count > m_stack.size()) {
            refuse(Tr::tr("the pickle is damaged."));
        }
        std::vector<PickleValue*> last(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return last;
    }
    PickleValue* pop() { return popLast(1).front(); }
    PickleValue& top() { return *m_stack.emplace_back(pop()); }
    std::vector<PickleValue*> popToMark()
    {
        if (m_marks.empty()) {
            refuse(Tr::tr("the pickle is damaged."));
        }
        const std::size_t mark = m_marks.back();
        m_marks.pop_back();
        return popLast(m_stack.size() - mark);
    }
    void addToTop(Kind kind, const std::vector<PickleValue*>& items)
    {
        top().as(kind);
        top().items.insert(top().items.end(), items.begin(), items.end());
    }

    void pushLong(std::string_view bytes)
    {
        double value = 0;
        for (auto digit = bytes.rbegin(); digit != bytes.rend(); ++digit) {
            value = value * 256 +
                    (digit == bytes.rbegin() ? static_cast<signed char>(*digit) : static_cast<unsigned char>(*digit));
        }
        pushNumber(value);
    }

    // The codes are those of Python's pickletools.
    bool readPlain(quint8 code)
    {
        // clang-format off
        switch (code) {
        case 0x80: take<quint8>(); break;  // PROTO
        case 0x95: take<quint64>(); break; // FRAME
        case 0x98: break;                  // READONLY_BUFFER
        case 'N': push({}); break;
        case 0x88: pushNumber(1); break;
        case 0x89: pushNumber(0); break;
        case 'K': pushNumber(take<quint8>()); break;
        case 'M': pushNumber(take<quint16>()); break;
        case 'J': pushNumber(take<qint32>()); break;
        case 0x8a: pushLong(takeBytes(take<quint8>())); break;
        case 'G': pushNumber(qFromBigEndian<double>(takeBytes(8).data())); break;
        case 0x8c: push(Kind::Text, takeBytes(take<quint8>())); break;
        case 'X': push(Kind::Text, takeBytes(take<quint32>())); break;
        case 0x8d: push(Kind::Text, takeBytes(take<quint64>())); break;
        case 'C': case 'U': push(Kind::Bytes, takeBytes(take<quint8>())); break;
        case 'B': case 'T': push(Kind::Bytes, takeBytes(take<quint32>())); break;
        case 0x8e: case 0x96: push(Kind::Bytes, takeBytes(take<quint64>())); break;
        default: return false;
        }
        // clang-format on
        return true;
    }

    bool readContainer(quint8 code)
    {
        // clang-format off
        switch (code) {
        case '(': m_marks.push_back(m_stack.size()); break;
        case ']': case ')': push({Kind::List}); break;
        case '}': push({Kind::Dictionary}); break;
        case 't': push({.kind = Kind::List, .items = popToMark()}); break;
        case 0x85: case 0x86: case 0x87: push({.kind = Kind::List, .items = popLast(code - 0x84)}); break;
        case 'a': addToTop(Kind::List, popLast(1)); break;
        case 'e': addToTop(Kind::List, popToMark()); break;
        case 's': addToTop(Kind::Dictionary, popLast(2)); break;
        case 'u': addToTop(Kind::Dictionary, popToMark()); break;
        default: return false;
        }
        // clang-format on
        return true;
    }

    bool readReference(quint8 code)
    {
        // clang-format off
        switch (code) {
        case 'q': m_memo[take<quint8>()] = &top(); break;
        case 'r': m_memo[take<quint32>()] = &top(); break;
        case 0x94: m_memo.emplace(m_memo.size(), &top()); break;
        case 'h': recall(take<quint8>()); break;
        case 'j': recall(take<quint32>()); break;
        case 'c': pushNameOnLines(); break;
        case 0x93: pushNameOnStack(); break;
        case 'R': reduce(popLast(2)); break;
        case 'b': build(*pop()); break;
        default: return false;
        }
        // clang-format on
        return true;
    }

    void recall(std::size_t key)
    {
        if (!m_memo.contains(key)) {
            refuse(Tr::tr("the pickle is damaged."));
        }
        m_stack.push_back(m_memo[key]);
    }
    void pushNameOnLines()
    {
        const std::string_view module = takeLine();
        const std::string_view name = takeLine();
        pushName(QString::fromUtf8(module.data(), std::ssize(module)),
                 QString::fromUtf8(name.data(), std::ssize(name)));
    }
    void pushNameOnStack()
    {
        const auto parts = popLast(2);
        pushName(parts[0]->toText(), parts[1]->toText());
    }
    void pushName(QString module, const QString& name)
    {
        static const QStringList known{"numpy.core.multiarray _reconstruct",
                                       "numpy.core.multiarray scalar",
                                       "numpy.core.numeric _frombuffer",
                                       "numpy ndarray",
                                       "numpy dtype",
                                       "_codecs encode",
                                       "collections OrderedDict",
                                       "collections defaultdict",
                                       "builtins list",
                                       "builtins dict",
                                       "builtins bytes"};
        module.replace("numpy._core", "numpy.core").replace("__builtin__", "builtins");
        if (!known.contains(module + u' ' + name)) {
            refuse(Tr::tr("the pickle asks for \"%1.%2\". Kinemark reads only lists, dictionaries, numbers, text and "
                          "NumPy arrays, and runs nothing."),
                   module.left(60), name.left(60));
        }
        push({.kind = Kind::Name, .bytes = name.toUtf8()});
    }

    static bool isTextType(const PickleValue& type)
    {
        return type.bytes.mid(1, 1) == "U" || type.bytes.mid(1, 1) == "S";
    }

    /// NumPy pads a text with zeros.
    QByteArray textOf(const PickleValue& type, QByteArrayView data)
    {
        // A small file can name one long text any number of times.
        m_textBytesLeft -= data.size();
        if (m_textBytesLeft < 0) {
            refuse(Tr::tr("the pickle repeats its own parts more often than it has bytes."));
        }
        const auto wide = type.bytes.startsWith('>') ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
        return QString(QStringDecoder(type.bytes[1] == 'U' ? wide : QStringDecoder::Utf8)(data))
            .remove(QChar())
            .toUtf8();
    }

    /// An array of texts becomes a list.
    void listTexts(PickleValue& array)
    {
        if (const PickleValue& type = *array.items.front(); isTextType(type)) {
            const qsizetype length =
                std::max<qsizetype>(1, array.bytes.size() / std::max<qsizetype>(1, array.rows * array.columns));
            const std::size_t before = m_stack.size();
            for (QByteArrayView rest = array.bytes; rest.size() >= length; rest = rest.sliced(length)) {
                push({.kind = Kind::Text, .bytes = textOf(type, rest.first(length))});
            }
            array = {.kind = Kind::List, .items = popLast(m_stack.size() - before)};
        }
    }

    static void fillArray(PickleValue& array, const PickleValue& shape, PickleValue* type, bool isByColumn,
                          const PickleValue& data)
    {
        const auto extent = [&](std::size_t axis) {
            return static_cast<qsizetype>(std::clamp(shape.item(axis).toNumber(), 0.0, 1e9));
        };
        const std::size_t axes = shape.as(Kind::List).items.size();
        if (axes > 2) {
            refuse(Tr::tr("an array has %1 dimensions where two belong."), axes);
        }
        type->as(Kind::NumberType);
        array = {Kind::Array,
                 0,
                 data.as(Kind::Bytes).bytes,
                 {type},
                 axes == 2 ? extent(0) : 1,
                 axes > 0 ? extent(axes - 1) : 1,
                 isByColumn};
    }

    /// Makes what calling the named function would give, for the known names alone.
    void reduce(const std::vector<PickleValue*>& call)
    {
        const QByteArray name = call[0]->as(Kind::Name).bytes;
        const PickleValue& arguments = *call[1];
        if (name == "encode") {
            // Kept, or a text that is recalled many times would be converted as often.
            const auto [entry, isNew] = m_encoded.try_emplace(&arguments.item(0));
            entry->second = isNew ? arguments.item(0).toText().toLatin1() : entry->second;
            push({.kind = Kind::Bytes, .bytes = entry->second});
        } else if (name == "dtype") {
            push({.kind = Kind::NumberType, .bytes = '<' + arguments.item(0).bytes.left(20)});
        } else if (name == "scalar" && isTextType(arguments.item(0))) {
            push({.kind = Kind::Text, .bytes = textOf(arguments.item(0), arguments.item(1).bytes)});
        } else if (name == "scalar") {
            PickleValue single;
            const PickleValue& data = arguments.item(1);
            fillArray(single, {Kind::List}, arguments.items[0], false, data);
            pushNumber(single.table(1).front());
        } else if (name == "_frombuffer") {
            const bool isByColumn = arguments.item(3).bytes == "F";
            fillArray(*push({}), arguments.item(2), arguments.items[1], isByColumn, arguments.item(0));
            listTexts(top());
        } else {
            const std::map<QByteArray, Kind> empty{
                {"_reconstruct", Kind::Array}, {"bytes", Kind::Bytes}, {"list", Kind::List}};
            push({empty.contains(name) ? empty.at(name) : Kind::Dictionary});
        }
    }

    void build(const PickleValue& state)
    {
        PickleValue& object = top();
        if (object.kind == Kind::NumberType) {
            object.bytes[0] = state.item(1).bytes == ">" ? '>' : '<';
        } else {
            const PickleValue& data = state.item(4);
            object.as(Kind::Array);
            fillArray(object, state.item(1), state.items[2], state.item(3).toNumber() != 0, data);
            listTexts(object);
        }
    }

    std::string_view m_rest;
    qsizetype m_textBytesLeft;
    std::deque<PickleValue>& m_values;
    std::vector<PickleValue*> m_stack;
    std::vector<std::size_t> m_marks;
    std::unordered_map<std::size_t, PickleValue*> m_memo;
    std::unordered_map<const PickleValue*, QByteArray> m_encoded;
};

} // namespace

Pickle::Pickle(std::string_view bytes) : m_root(Unpickler(bytes, m_values).run()) {}

} // namespace kinemark
