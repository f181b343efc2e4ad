create table product (id int primary key, name varchar(80) not null, price decimal(8, 2) not null, added date not null);
insert into product values (1, 'Kettle', 24.90, '2023-01-15'), (2, 'Mug', 4.50, '2023-06-01'), (3, 'Teapot', 18.00, '2024-11-30');
