#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <typeindex>
#include <variant>
#include <vector>

#include "core/members.hpp"
#include "tetris/core/playfield.hpp"

// Values as bytes, for another running copy of this very program: a browser's Worker shares no memory with its page.
// This is no file format. Both ends have the same types, and their functions and constants at the same addresses.

namespace tetris {

/// The values behind `shared_ptr`s that both ends of a connection hold. Such a value must not change, and so crosses
/// only once for as long as one job after another uses it. Both ends number them alike, in the order that they meet
/// them.
class SharedValues {
public:
    /// Both ends call these around a job's arguments. What those do not use is dropped.
    void begin_job() { earlier_ = std::exchange(present_, {}); }
    void drop_unused() { earlier_ = {}; }

private:
    friend class Parcel;

    /// A struct and its first member have one address, so the type is part of the key.
    using Key = std::pair<const void*, std::type_index>;

    struct Table {
        std::vector<std::shared_ptr<const void>> values;
        std::map<Key, std::size_t> numbers;

        template <class T>
        void add(const std::shared_ptr<T>& value) {
            numbers.emplace(Key(value.get(), typeid(T)), values.size());
            values.push_back(value);
        }
    };

    Table present_;
    Table earlier_;
};

template <class T, template <class...> class Template>
inline constexpr bool is_made_from = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_made_from<Template<Arguments...>, Template> = true;

/// Values are taken out in the order that they were put in. It knows the standard containers and any struct of them.
/// A class either names `Members` as its friend, or has a `recipe()`: the arguments that would construct it again.
class Parcel {
public:
    explicit Parcel(SharedValues& shared, std::string bytes = {}) : shared_(shared), bytes_(std::move(bytes)) {}

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    /// All that have been put in. The other end has files of its own, so any that these name must be sent too.
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            put_bytes(&value, sizeof value);
        } else if constexpr (requires { value.recipe(); }) {
            put(value.recipe());
        } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
            paths_.push_back(value);
            put(value.native());
        } else if constexpr (std::is_same_v<T, Playfield>) {
            put(value.blocks());
        } else if constexpr (is_made_from<T, Grid>) {
            put(Point{value.width(), value.height()});
            put_bytes(std::to_address(value.begin()), std::span(value).size_bytes());
        } else if constexpr (stays_behind<T>()) {
            assert(!value);
        } else if constexpr (is_made_from<T, std::shared_ptr>) {
            put_shared(value);
        } else if constexpr (is_made_from<T, std::optional>) {
            put(value.has_value());
            if (value) put(*value);
        } else if constexpr (is_made_from<T, std::variant>) {
            put(value.index());
            std::visit([&](const auto& held) { put(held); }, value);
        } else if constexpr (grows<T>) {
            put(value.size());
            if constexpr (is_flat<T>) {
                put_bytes(value.data(), std::span(value).size_bytes());
            } else {
                for (const auto& item : value) put(item);
            }
        } else {
            std::apply([&](const auto&... part) { (put(part), ...); }, parts_of(value));
        }
    }

    template <class T>
    T take() {
        if constexpr (std::is_trivially_copyable_v<T>) {
            std::array<char, sizeof(T)> bytes{};
            take_bytes(bytes.data(), bytes.size());
            return std::bit_cast<T>(bytes);
        } else if constexpr (requires(const T& value) { value.recipe(); }) {
            return std::make_from_tuple<T>(take<decltype(std::declval<T>().recipe())>());
        } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
            return take<std::filesystem::path::string_type>();
        } else if constexpr (std::is_same_v<T, Playfield>) {
            return take_playfield();
        } else if constexpr (is_made_from<T, Grid>) {
            const auto size = take<Point>();
            T grid(size.x, size.y);
            take_bytes(std::to_address(grid.begin()), std::span(grid).size_bytes());
            return grid;
        } else if constexpr (stays_behind<T>()) {
            return nullptr;
        } else if constexpr (is_made_from<T, std::shared_ptr>) {
            return take_shared<typename T::element_type>();
        } else if constexpr (is_made_from<T, std::optional>) {
            return take<bool>() ? T(take<typename T::value_type>()) : std::nullopt;
        } else if constexpr (is_made_from<T, std::variant>) {
            return take_variant<T>(take<std::size_t>());
        } else if constexpr (grows<T>) {
            return take_items<T>(take<std::size_t>());
        } else if constexpr (has_tuple_size<T>) {
            // Braces make their values from left to right.
            return [&]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
                return T{take<std::remove_const_t<std::tuple_element_t<Index, T>>>()...};
            }(std::make_index_sequence<std::tuple_size_v<T>>());
        } else {
            return take_members<T>();
        }
    }

private:
    enum class Sharing : std::uint8_t { null, fresh, present, earlier };

    template <class T>
    static constexpr bool grows = requires(T items) { items.insert(items.end(), *items.begin()); };
    template <class T>
    static constexpr bool is_flat =
        std::ranges::contiguous_range<T> && std::is_trivially_copyable_v<typename T::value_type> &&
        std::is_default_constructible_v<typename T::value_type>;
    template <class T>
    static constexpr bool has_tuple_size = requires { std::tuple_size<T>::value; };

    /// Callbacks and interfaces cannot travel, and must be empty.
    template <class T>
    static constexpr bool stays_behind() {
        return is_made_from<T, std::function> || requires { requires std::is_abstract_v<typename T::element_type>; };
    }

    template <class T>
    static decltype(auto) parts_of(const T& value) {
        if constexpr (has_tuple_size<T>) {
            return value;
        } else {
            return Members::of(value);
        }
    }

    template <class Plain>
    void put_bytes(const Plain* bytes, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<Plain>);
        if (count > 0) bytes_.append(reinterpret_cast<const char*>(bytes), count);
    }

    void take_bytes(void* bytes, std::size_t count) {
        assert(count <= bytes_.size() - taken_);
        if (count > 0) std::memcpy(bytes, &bytes_[std::exchange(taken_, taken_ + count)], count);
    }

    template <class T>
    void put_shared(const std::shared_ptr<T>& value) {
        const auto put_number_in = [&](const SharedValues::Table& table, Sharing sharing) {
            const auto found = table.numbers.find({value.get(), typeid(T)});
            if (found == table.numbers.end()) return false;
            put(sharing);
            put(found->second);
            return true;
        };
        if (!value) return put(Sharing::null);
        if (put_number_in(shared_.present_, Sharing::present)) return;
        if (!put_number_in(shared_.earlier_, Sharing::earlier)) {
            put(Sharing::fresh);
            put(*value);
        }
        shared_.present_.add(value);
    }

    template <class T>
    std::shared_ptr<T> take_shared() {
        const auto numbered_in = [&](const SharedValues::Table& table) {
            return std::const_pointer_cast<T>(std::static_pointer_cast<const T>(table.values[take<std::size_t>()]));
        };
        const auto sharing = take<Sharing>();
        if (sharing == Sharing::null) return nullptr;
        if (sharing == Sharing::present) return numbered_in(shared_.present_);
        // Made in place, since it may be of a class that cannot be moved.
        auto value = sharing == Sharing::earlier ? numbered_in(shared_.earlier_)
                                                 : std::shared_ptr<T>(new T(take<std::remove_const_t<T>>()));
        shared_.present_.add(value);
        return value;
    }

    Playfield take_playfield() {
        const auto blocks = take<Grid<std::optional<Block>>>();
        Playfield field(blocks.width(), blocks.height());
        blocks.for_each([&](Point at, const std::optional<Block>& block) {
            if (block) field.fill(at, *block);
        });
        return field;
    }

    template <class T, std::size_t Index = 0>
    T take_variant(std::size_t index) {
        if constexpr (Index + 1 < std::variant_size_v<T>) {
            if (index > Index) return take_variant<T, Index + 1>(index);
        }
        return T(std::in_place_index<Index>, take<std::variant_alternative_t<Index, T>>());
    }

    template <class T>
    T take_items(std::size_t count) {
        T items;
        if constexpr (is_flat<T>) {
            items.resize(count);
            take_bytes(items.data(), std::span(items).size_bytes());
        } else {
            while (count-- > 0) items.insert(items.end(), take<typename T::value_type>());
        }
        return items;
    }

    /// The class may have no constructor that suits, so each member is constructed where it belongs in bare memory.
    template <class T>
    T take_members() {
        const auto destroy = [](T* value) {
            std::destroy_at(value);
            std::allocator<T>().deallocate(value, 1);
        };
        T* const room = std::allocator<T>().allocate(1);
        std::apply([&](auto&... member) { (std::construct_at(&member, take<std::decay_t<decltype(member)>>()), ...); },
                   Members::of(*room));
        return std::move(*std::unique_ptr<T, decltype(destroy)>(room));
    }

    SharedValues& shared_;
    std::string bytes_;
    std::size_t taken_ = 0;
    std::vector<std::filesystem::path> paths_;
};

}  // namespace tetris
